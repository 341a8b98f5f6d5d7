package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// input is a folder to run in: one that exists, or one made to a size.
type input struct {
	dir  string
	name string
	size int
	// scales is whether a tenth of the size is a tenth of the input.
	scales bool
	fill   func(f *folder, size int)
}

func (in input) write(scratch string, size int) (string, error) {
	if in.dir != "" {
		return in.dir, nil
	}
	f := &folder{dir: filepath.Join(scratch, fmt.Sprint(in.name, "-", size))}
	if _, err := os.Stat(f.dir); err != nil {
		in.fill(f, size)
	}
	return f.dir, f.err
}

type folder struct {
	dir   string
	files int
	err   error
}

// stream writes a file without holding it, since a child's peak memory starts at its parent's.
func (f *folder) stream(name string, write func(io.Writer)) {
	path := filepath.Join(f.dir, name)
	if f.err = cmp.Or(f.err, os.MkdirAll(filepath.Dir(path), 0o755)); f.err != nil {
		return
	}
	var file *os.File
	if file, f.err = os.Create(path); f.err == nil {
		out := bufio.NewWriter(file)
		write(out)
		f.err = cmp.Or(out.Flush(), file.Close())
	}
}

// repeat writes a file of n copies of a text, with each copy's number for its @. The
// file's own number stands for §, so that no block is a twin, which would not be parsed.
func (f *folder) repeat(name string, n int, text string) {
	f.files++
	text = strings.ReplaceAll(text, "§", fmt.Sprint(f.files))
	f.stream(name, func(w io.Writer) { numbered(w, n, text, "") })
}

func numbered(w io.Writer, n int, text, separator string) {
	for i := range n {
		if i > 0 {
			fmt.Fprint(w, separator)
		}
		fmt.Fprint(w, strings.ReplaceAll(text, "@", fmt.Sprint(i)))
	}
}

const (
	versions = `terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = ">= 4.50, < 6.0"
    }
  }
}
`
	variables = `variable "settings_@" {
  description = "Settings of a bucket and of the network that reaches it."
  type = object({
    labels  = optional(map(string), { team = "data§" })
    mapping = optional(bool)
    days    = optional(list(number), [30, 90])
  })
  default = {}
}

`
	resources = `resource "google_storage_bucket" "bucket_@" {
  name     = "example-${terraform.workspace}-§-@"
  location = "EU"
  labels   = merge(var.settings_0.labels, { index = "@" })

  dynamic "lifecycle_rule" {
    for_each = var.settings_0.days
    content {
      action {
        type = "Delete"
      }
      condition {
        age = lifecycle_rule.value
      }
    }
  }
}

resource "google_storage_bucket_iam_member" "reader_@" {
  for_each = toset(["group:a", "group:§"])
  bucket   = google_storage_bucket.bucket_@.name
  role     = "roles/storage.objectViewer"
  member   = each.key
}

`
	calls   = "module \"common\" {\n  source = \"../../modules/common\"\n}\n\nmodule \"service\" {\n  source = \"../../modules/service%d\"\n}\n"
	outputs = "output \"url_@\" {\n  description = \"Where a bucket is.\"\n  value       = \"${google_storage_bucket.bucket_@.url}/§\"\n}\n\n"
	secret  = "resource \"google_secret_manager_secret\" \"secret_@\" {\n  secret_id = \"secret-§-@\"\n  replication {\n    automatic = true\n  }\n}\n\n"
	nat     = "resource \"google_compute_router_nat\" \"nat\" {\n  name = \"nat§\"\n  enable_endpoint_independent_mapping = var.settings_0.mapping\n}\n"
)

func (f *folder) module(dir string, size int) {
	f.repeat(dir+"/versions.tf", 1, versions)
	f.repeat(dir+"/variables.tf", 3*size, variables)
	f.repeat(dir+"/main.tf", 2*size, resources)
	f.repeat(dir+"/outputs.tf", 2*size, outputs)
	f.repeat(dir+"/extras.tf", 1, secret+nat)
}

var (
	smallModule = input{name: "small", size: 1, fill: func(f *folder, size int) { f.module(".", size) }}
	monorepo    = input{name: "monorepo", size: 20_000, scales: true, fill: func(f *folder, files int) {
		for i := range files / 5 {
			f.module(fmt.Sprintf("team%d/stack%d", i/50, i), 3)
		}
	}}
	tinyRoots = input{name: "roots", size: 5_000, scales: true, fill: func(f *folder, roots int) {
		for i := range roots {
			f.repeat(fmt.Sprintf("root%d/main.tf", i), 1, versions+"resource \"google_pubsub_topic\" \"a\" {\n  name = \"a§\"\n}\n")
		}
	}}
	sharedModule = input{name: "shared", size: 500, scales: true, fill: func(f *folder, roots int) {
		f.module("module", 5)
		for i := range roots {
			f.repeat(fmt.Sprintf("root%d/main.tf", i), 1,
				versions+fmt.Sprintf("module \"m\" {\n  source     = \"../module\"\n  settings_0 = { labels = { root = \"%d\" } }\n}\n", i))
		}
	}}
	environments = input{name: "environments", size: 20_000, scales: true, fill: func(f *folder, files int) {
		f.module("modules/common", 1)
		for i := range files / 8 {
			f.module(fmt.Sprint("modules/service", i), 3)
			for _, environment := range []string{"dev", "prod", "stage"} {
				f.repeat(fmt.Sprintf("%s/service%d/main.tf", environment, i), 1, versions+fmt.Sprintf(calls, i))
			}
		}
	}}
	nestedCalls = input{name: "nested", size: 20, fill: func(f *folder, depth int) {
		for i := range depth {
			f.repeat(fmt.Sprintf("level%d/variables.tf", i), 1, variables+nat)
			f.repeat(fmt.Sprintf("level%d/main.tf", i), 2, fmt.Sprintf("module \"m@\" {\n  source     = \"../level%d\"\n  settings_0 = var.settings_0\n}\n", i+1))
		}
		f.module(fmt.Sprint("level", depth), 1)
	}}
	largeFile = input{name: "file", size: 5 << 20, scales: true, fill: func(f *folder, bytes int) {
		f.repeat("variables.tf", 1, versions+variables)
		f.repeat("main.tf", bytes/len(resources), resources)
	}}
	manyFindings = input{name: "findings", size: 50_000, scales: true, fill: func(f *folder, findings int) {
		for i := range findings / 100 {
			f.repeat(fmt.Sprintf("root%d/versions.tf", i), 1, versions)
			f.repeat(fmt.Sprintf("root%d/main.tf", i), 100, secret)
		}
	}}
	testResults = input{name: "results", size: 1_000, scales: true, fill: func(f *folder, files int) {
		for i := range files {
			f.stream(fmt.Sprintf("module%d/results.xml", i), func(w io.Writer) {
				fmt.Fprintf(w, `<?xml version="1.0" encoding="UTF-8"?><testsuites><testsuite name="tests/m%d.tftest.hcl" tests="100" failures="5">`, i)
				const open = `<testcase classname="tests/main.tftest.hcl" time="0.0123" timestamp="2027-01-02T10:00:00Z" name=`
				numbered(w, 95, open+`"passes_@"></testcase>`, "\n")
				numbered(w, 5, open+`"fails_@"><failure message="1 of 1 assertions failed"><![CDATA[Error: Test assertion failed]]></failure></testcase>`, "\n")
				fmt.Fprint(w, "</testsuite></testsuites>")
			})
		}
	}}
	largePlan  = input{name: "plan", size: 100, scales: true, fill: writePlan}
	largeState = input{name: "state", size: 20_000, scales: true, fill: func(f *folder, instances int) {
		f.repeat("main.tf", 1, machines)
		f.stream("state.json", func(w io.Writer) {
			fmt.Fprint(w, `{"version":4,"terraform_version":"1.9.8","serial":1,"lineage":"a","resources":[{"mode":"managed","type":"google_compute_instance",`,
				`"name":"vm","provider":"provider[\"registry.terraform.io/hashicorp/google\"]","instances":[`)
			numbered(w, instances, `{"index_key":@,"schema_version":6,"attributes":`+machine("e2-small")+`}`, ",")
			fmt.Fprint(w, "]}]}")
		})
	}}
)

const machines = versions + "resource \"google_compute_instance\" \"vm\" {\n  count = 1\n}\n"

func machine(description string) string {
	var metadata strings.Builder
	for i := range 20 {
		fmt.Fprintf(&metadata, `"setting_%d":"a value of machine @",`, i)
	}
	return `{"id":"vm-@","name":"vm-@","description":"` + description + `","machine_type":"e2-small","metadata":{` + metadata.String() +
		`"end":""},"network_interface":[{"network":"default","access_config":[]}],"tags":["a","b"]}`
}

func writePlan(f *folder, megabytes int) {
	const identity = `"address":"google_compute_instance.vm[@]","mode":"managed","type":"google_compute_instance","name":"vm","index":@,` +
		`"provider_name":"registry.terraform.io/hashicorp/google"`
	stored := `{` + identity + `,"schema_version":6,"values":` + machine("old") + `,"sensitive_values":{}}`
	change := `{` + identity + `,"change":{"actions":["update"],"before":` + machine("old") + `,"after":` + machine("new") + `,"after_unknown":{}}}`
	n := megabytes << 20 / (2*len(stored) + len(change) + 300)
	f.repeat("main.tf", 1, machines)
	f.stream("plan.json", func(w io.Writer) {
		fmt.Fprint(w, `{"format_version":"1.2","terraform_version":"1.9.8","planned_values":{"root_module":{"resources":[`)
		numbered(w, n, stored, ",")
		fmt.Fprint(w, `]}},"resource_changes":[`)
		numbered(w, n, change, ",")
		fmt.Fprint(w, `],"prior_state":{"format_version":"1.0","values":{"root_module":{"resources":[`)
		numbered(w, n, stored, ",")
		fmt.Fprint(w, `]}}},"configuration":{"root_module":{}},"applyable":true,"complete":true,"errored":false}`)
	})
}
