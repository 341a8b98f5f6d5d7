package script

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// describe gives each command as "LINE PROGRAM NAME -FLAG=VALUE@LINE ARGUMENT || FALLBACK".
func describe(s Script) (lines []string) {
	for _, c := range s.Commands {
		words := []string{fmt.Sprint(c.Line), c.Program, c.Name}
		for _, flag := range c.Flags {
			words = append(words, fmt.Sprintf("-%s=%s@%d", flag.Name, flag.Value, flag.Line))
		}
		if words = append(words, c.Arguments...); c.Fallback != "" {
			words = append(words, "||", c.Fallback)
		}
		lines = append(lines, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
	}
	return lines
}

func TestCommands(t *testing.T) {
	for name, test := range map[string]struct {
		text string
		want []string
	}{
		"flags":        {`terraform -chdir=a plan --var 'b=c d' -lock envs/prod > out.txt 2>&1`, []string{"1 terraform plan -chdir=a@1 -var=b=c d@1 -lock=true@1 envs/prod"}},
		"continued":    {"terraform init \\\r\n  -upgrade\r\ntofu plan", []string{"1 terraform init -upgrade=true@2", "3 tofu plan"}},
		"pasted":       {"# plan\rterraform\u00a0plan -lock\rtofu init", []string{"2 terraform plan -lock=true@2", "3 tofu init"}},
		"powershell":   {"terraform.exe init `\n  -upgrade", []string{"1 terraform init -upgrade=true@2"}},
		"chained":      {"(cd a && TF_LOG=debug ./bin/terraform init); terraform show | jq .", []string{"1 terraform init", "1 terraform show"}},
		"wrapped":      {"aws-vault exec ops -- terraform plan", []string{"1 terraform plan"}},
		"makefile":     {"TF := terraform\nplan:\n\t@$(TF) plan $(ARGS) -out=$(shell date +%s)", []string{"3 plan -out=$(shell date +%s)@3"}},
		"jenkins":      {`sh 'terraform destroy -force'`, []string{"1 terraform destroy -force=true@1"}},
		"yaml":         {"- name: terraform plan\n  run: terraform plan ${{ inputs.flags }}\n- \"terraform apply\"", []string{"2 terraform plan", "3 terraform apply"}},
		"yaml folded":  {"- run: >-\n    terraform init\n    -upgrade\n  shell: bash\n- terraform plan", []string{"2 terraform init -upgrade=true@3", "5 terraform plan"}},
		"circleci":     {"terraform plan -target=module.<< parameters.name >>", []string{"1 terraform plan -target=module.${<< parameters.name >>}@1"}},
		"not commands": {"# terraform init\necho terraform plan\necho 'a; terraform plan' # ; terraform apply\nterraform\nterraform-docs markdown", nil},
		"fallback": {
			"terraform workspace select $A ||\n  terraform workspace new $A",
			[]string{"1 terraform workspace.select || workspace.new", "2 terraform workspace.new"},
		},
		"fallback in if": {
			"if ! terraform workspace select a; then\n  echo new\n  terraform workspace new a\nfi",
			[]string{"1 terraform workspace.select a || workspace.new", "3 terraform workspace.new a"},
		},
		"no fallback": {
			"terraform workspace select a || exit 1\nterraform workspace new a",
			[]string{"1 terraform workspace.select a", "2 terraform workspace.new a"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(test.want, describe(Read(test.text))); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestVariables(t *testing.T) {
	text := "export TF_A='b'\nenv:\n  AWS_C: \"d\"\nTF_E ?= f\n# TF_G=h\necho $TF_I\n"
	want := []Setting{{"TF_A", "b", 1}, {"AWS_C", "d", 3}, {"TF_E", "f", 4}}
	if diff := cmp.Diff(want, Read(text+"terraform init").Variables); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if got := Read(text).Variables; got != nil {
		t.Errorf("a file that is not about Terraform sets %v", got)
	}
}

func TestFind(t *testing.T) {
	dir := t.TempDir()
	want := []string{".github/workflows/plan.yml", ".gitlab-ci.yml", "Makefile", "bin/deploy", "scripts/a/b.sh"}
	for _, name := range append(want, "README.md", "bin/notes", "bin/terraform", "modules/a/run.sh", "scripts/node_modules/c.sh") {
		path, text, mode := filepath.Join(dir, name), "", os.FileMode(0o755)
		switch name {
		case "bin/terraform":
			text = strings.Repeat("a", maxSize+1)
		case "bin/notes":
			mode = 0o644
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), mode); err != nil {
			t.Fatal(err)
		}
	}
	var got []string
	for _, path := range Find(dir) {
		got = append(got, filepath.ToSlash(path[len(dir)+1:]))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("- run: >\n  sh -c \"terraform init -var $(a {{ b\" || tofu -- << c >> \\")
	f.Fuzz(func(t *testing.T, text string) {
		for _, c := range Read(text).Commands {
			if c.Name == "" || c.Line < 1 || c.Line > strings.Count(text, "\n")+1 {
				t.Errorf("%+v", c)
			}
		}
	})
}
