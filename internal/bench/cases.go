package main

import (
	"fmt"
	"os/exec"
	"strings"

	"tfready/report/format"
)

type benchCase struct {
	name  string
	input input
	args  []string
	// baseline is the command to compare with, and against its name.
	baseline []string
	against  string
}

func (b *bench) cases(repo string) []benchCase {
	words := strings.Fields
	check := words("check . --to google=5")
	parsed := func(name string, in input, args []string) benchCase {
		return benchCase{name, in, args, []string{b.self, "parse", "."}, "parse only"}
	}
	all := []benchCase{
		{"check, one small module", smallModule, check, []string{b.tool, "--version"}, "--version"},
		{"check with no target, one small module", smallModule, words("check"), []string{b.tool, "--version"}, "--version"},
	}
	if repo != "" {
		given := input{dir: repo}
		all = append(all, parsed("check, the given repository", given, check), parsed("check with no target, the given repository", given, words("check")),
			parsed("fix, the given repository", given, words("fix . --to google=5")), parsed("inventory, the given repository", given, words("inventory")))
		if _, err := exec.LookPath("tflint"); err == nil {
			all = append(all, benchCase{"check against tflint, the given repository", given, check, words("tflint --recursive"), "tflint"})
		}
	}
	all = append(all,
		parsed("check, 20,000 files", monorepo, check),
		parsed("check, 20,000 files, three environments that share modules", environments, check),
		parsed("check, 5,000 tiny roots", tinyRoots, check),
		parsed("check, one module called from 500 roots", sharedModule, check),
		parsed("check, calls nested 20 deep, each twice", nestedCalls, check),
		parsed("check, one 5 MB file", largeFile, check),
		parsed("inventory, 20,000 files", monorepo, words("inventory")),
		parsed("fix, 20,000 files", monorepo, words("fix . --to google=5")),
		parsed("fix, 50,000 findings", manyFindings, words("fix . --to google=5")),
	)
	for _, name := range format.Names() {
		all = append(all, parsed("check, 50,000 findings as "+name, manyFindings, words("check . --to google=5 --format "+name)))
	}
	merge := benchCase{name: "merge, 1,000 files of 100 cases", input: testResults, args: words("merge */results.xml --out junit=merged.xml")}
	if _, err := exec.LookPath("junitparser"); err == nil {
		merge.baseline, merge.against = words("junitparser merge --glob */results.xml theirs.xml"), "junitparser"
	}
	return append(all, merge,
		benchCase{fmt.Sprintf("check, a plan of %d MB", largePlan.size), largePlan, words("check . --plan plan.json"), []string{b.self, "decode", "plan.json"}, "tfjson.Plan"},
		benchCase{name: "check, a state of 20,000 resources", input: largeState, args: words("check . --state state.json")},
	)
}
