package config_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"tfready/internal/config"
)

// load writes out a txtar archive, in which a file named "LINK -> TARGET" is a symbolic link.
func load(t *testing.T, archive string, options config.Options) *config.Repository {
	t.Helper()
	options.Dir = t.TempDir()
	for _, file := range txtar.Parse([]byte(archive)).Files {
		name, target, isLink := strings.Cut(file.Name, " -> ")
		path := filepath.Join(options.Dir, name)
		err := os.MkdirAll(filepath.Dir(path), 0o755)
		if err == nil && isLink {
			err = os.Symlink(target, path)
		} else if err == nil {
			err = os.WriteFile(path, file.Data, 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if options.Paths == nil {
		options.Paths = []string{"."}
	}
	repo, err := config.Load(options)
	if err != nil {
		t.Fatal(err)
	}
	return repo
}

func each[T any](items []T, describe func(T) string) string {
	var all []string
	for _, item := range items {
		all = append(all, describe(item))
	}
	return strings.Join(all, " ")
}

func equal(t *testing.T, what, got, want string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func filePath(f *config.File) string     { return f.Path }
func modulePath(m *config.Module) string { return m.Path }

func TestWhichFilesMakeAModule(t *testing.T) {
	const archive = `
-- _u.tf --
-- .hidden.tf --
-- a.tf.json --
{}
-- a.tofu.json --
{}
-- a.tf --
-- b.tf --
-- b.tofu --
-- c.TF --
-- d.tf~ --
-- folder.tf/notes.txt --
-- .terraform/modules/x/main.tf --
`
	repo := load(t, archive, config.Options{})
	equal(t, "modules", each(repo.Modules, modulePath), ".")
	equal(t, "OpenTofu's files", each(repo.Modules[0].Files, filePath), "_u.tf a.tf a.tofu.json b.tofu")
	equal(t, "Terraform's files", each(load(t, archive, config.Options{SkipTofu: true}).Modules[0].Files, filePath), "_u.tf a.tf a.tf.json b.tf")
}

func TestLinks(t *testing.T) {
	repo := load(t, `
-- root/main.tf --
module "m" { source = "./linked" }
-- root/linked -> ../real/m --
-- root/shared.tf -> ../real/n/main.tf --
-- root/gone.tf -> nowhere.tf --
-- root/loop.tf -> loop.tf --
-- real/m/main.tf --
module "n" { source = "../n" }
-- real/n/main.tf --
`, config.Options{})
	root := repo.Roots[0]
	equal(t, "modules", each(root.Modules, modulePath), "root real/m real/n")
	equal(t, "problems", each(root.Problems, func(p config.Problem) string { return p.File }), "root/gone.tf root/loop.tf")
	if root.Files[3] != root.Modules[2].Files[0] {
		t.Error("a linked file was parsed twice")
	}
}

func TestCycleLeavesARoot(t *testing.T) {
	repo := load(t, `
-- a/main.tf --
module "b" { source = "../b" }
-- b/main.tf --

module "a" { source = "../a" }
`, config.Options{})
	equal(t, "modules", each(repo.Roots[0].Modules, modulePath), "a b")
	equal(t, "problems", fmt.Sprint(repo.Module("b").Problems), "[{b/main.tf 2 module a calls a module that leads back to it}]")
}

func TestOverrides(t *testing.T) {
	m := load(t, `
-- a_override.tf --
terraform {
  required_providers {
    y = { version = "2.0.0" }
  }
}
resource "x_thing" "a" {
  name = "second"
  rule { port = "override" }
  lifecycle { prevent_destroy = true }
}
-- main.tf --
terraform {
  required_providers {
    y = { source = "acme/y" }
  }
}
resource "x_thing" "a" {
  name = "first"
  zone = "kept"
  dynamic "rule" {}
  rule {}
  lifecycle { ignore_changes = [name] }
}
-- override.tf.json --
{"resource": {"x_thing": {"a": {"name": "last"}}}}
`, config.Options{}).Modules[0]
	b := m.Block("x_thing.a")
	equal(t, "arguments", config.StringArgument(b.Body, "name")+" "+config.StringArgument(b.Body, "zone"), "last kept")
	equal(t, "first rule", config.StringArgument(config.FirstBlock(b.Body, "rule").Body, "port"), "override")
	equal(t, "blocks and ignored changes", fmt.Sprint(len(b.Body.Blocks), len(b.Lifecycle("ignore_changes"))), "2 1")
	equal(t, "an overridden requirement loses its source", m.Requirements[0].Source, "hashicorp/y")
}

func TestProviderOfAResource(t *testing.T) {
	repo := load(t, `
-- main.tf --
terraform {
  required_providers {
    r           = { source = "Registry.Terraform.io/HashiCorp/Random" }
    sakuracloud = { source = "sacloud/sakuracloud" }
  }
}
resource "sakuracloud_disk" "a" {}
resource "google_project" "b" { provider = google-beta.tokyo }
resource "random_id" "c" { provider = "r.quoted" }
resource "terraform_data" "d" {}
module "child" { source = "./child" }
-- child/main.tf --
resource "sakuracloud_disk" "a" {}
`, config.Options{})
	provider := func(b *config.Block) string { return fmt.Sprint(b.Provider) }
	equal(t, "root", each(repo.Modules[0].Resources, provider),
		"{sacloud/sakuracloud } {hashicorp/google-beta tokyo} {hashicorp/random quoted} {terraform.io/builtin/terraform }")
	equal(t, "a source is not inherited", each(repo.Modules[1].Resources, provider), "{hashicorp/sakuracloud }")
}

func TestWhichProviderBlocksAreUsed(t *testing.T) {
	root := load(t, `
-- main.tf --
provider "google" { region = "a" }
provider "google" { alias = "passed" }
provider "google" { alias = "idle" }
provider "aws" { region = "a" }
module "child" {
  source    = "./child"
  providers = { google = google.passed }
}
-- child/main.tf --
resource "google_project" "a" {}
resource "aws_vpc" "a" {}
`, config.Options{}).Roots[0]
	equal(t, "used", each(root.Blocks[:4], func(b *config.Block) string { return fmt.Sprint(root.Uses(b)) }), "false true false true")
}

func TestVariableFiles(t *testing.T) {
	const archive = `
-- main.tf --
variable "v" {}
-- a.auto.tfvars --
-- Z.auto.tfvars --
-- .h.auto.tfvars --
-- terraform.tfvars.json --
{}
-- terraform.tfvars --
-- prod.tfvars --
v = 1
-- vars/dev.tfvars --
v = 2
-- TEST.TFVARS --
v = 3
-- terraform.example.tfvars --
v = REPLACE ME
-- unrelated.tfvars --
w = 1
`
	name := func(e config.Environment) string { return e.Name }
	root := load(t, archive, config.Options{}).Roots[0]
	const loaded = "terraform.tfvars terraform.tfvars.json .h.auto.tfvars Z.auto.tfvars a.auto.tfvars"
	equal(t, "loaded", each(root.VarFiles, filePath), loaded)
	equal(t, "guessed", each(root.Guessed, name), "TEST.TFVARS prod.tfvars vars/dev.tfvars")
	equal(t, "problems", fmt.Sprint(root.InputProblems), "[]")

	root = load(t, archive, config.Options{VarFiles: []string{"vars/dev.tfvars"}}).Roots[0]
	equal(t, "with --var-file", each(root.VarFiles, filePath)+each(root.Guessed, name), loaded+" vars/dev.tfvars")
}

func TestInstalledModules(t *testing.T) {
	root := load(t, `
-- main.tf --
module "vpc" {
  source  = "acme/vpc/google"
  version = "~> 7.0"
}
module "stale" {
  source  = "acme/dns/google"
  version = "~> 5.0"
}
module "retagged" { source = "git::https://example.com/m.git?ref=v2" }
module "absent" { source = "acme/nat/google" }
-- .terraform/modules/modules.json --
{"Modules": [
  {"Key": "vpc", "Source": "registry.terraform.io/acme/vpc/google", "Version": "7.5.0", "Dir": ".terraform/modules/vpc"},
  {"Key": "vpc.subnets.dns", "Source": "registry.terraform.io/acme/dns/google", "Version": "4.0.0", "Dir": ".terraform/modules/dns"},
  {"Key": "stale", "Source": "registry.terraform.io/acme/dns/google", "Version": "4.0.0", "Dir": ".terraform/modules/dns"},
  {"Key": "retagged", "Source": "git::https://example.com/m.git?ref=v1", "Dir": ".terraform/modules/dns"}
]}
-- .terraform/modules/vpc/main.tf --
module "subnets" { source = "./subnets" }
-- .terraform/modules/vpc/subnets/main.tf --
module "dns" { source = "acme/dns/google" }
-- .terraform/modules/dns/main.tf --
`, config.Options{}).Roots[0]
	equal(t, "modules", each(root.Modules, modulePath), ". .terraform/modules/vpc .terraform/modules/vpc/subnets .terraform/modules/dns")
	equal(t, "missing", each(root.Missing, func(c config.MissingCall) string { return c.Name }), "stale retagged absent")
}
