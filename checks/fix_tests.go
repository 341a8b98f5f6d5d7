package checks

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/trace"
)

// moduleTests is what a module's test files say of its resources.
type moduleTests struct {
	reads []trace.Read
	// mocks holds the objects that give a resource its values, by the resource's type or address.
	mocks map[string][]*hclsyntax.Body
}

func (p *planner) testsOf(m *config.Module) *moduleTests {
	if p.tests[m] == nil {
		tests := &moduleTests{mocks: map[string][]*hclsyntax.Body{}}
		// A run block reads the module's resources as one of the module's own blocks would.
		runs := m.Around()
		for _, file := range p.Repo.Tests(m) {
			for _, block := range file.Body.Blocks {
				if config.FirstBlock(block.Body, "module") != nil {
					continue
				}
				if tests.addMocks(block); block.Type == "run" {
					runs.Blocks = append(runs.Blocks, &config.Block{Kind: "run", Body: block.Body, Syntax: block, File: file, Module: m})
				}
			}
		}
		tests.reads = sortedReads(runs)
		p.tests[m] = tests
	}
	return p.tests[m]
}

func (t *moduleTests) addMocks(block *hclsyntax.Block) {
	key, values := strings.Join(block.Labels, ""), block.Body.Attributes["defaults"]
	if block.Type == "mock_data" {
		key = "data." + key
	}
	if target := block.Body.Attributes["target"]; target != nil {
		key, values = strings.Join(config.Names(target.Expr), "."), block.Body.Attributes["values"]
	}
	if values != nil {
		objects, _ := config.NestedBodies(values.Expr)
		t.mocks[key] = append(t.mocks[key], objects...)
	}
	for _, nested := range block.Body.Blocks {
		t.addMocks(nested)
	}
}

func (f *fixing) followInTests(fix corpus.Fix) {
	if f.block.Module.Installed {
		return
	}
	tests := f.testsOf(f.block.Module)
	for i := range tests.reads {
		if tests.reads[i].Block == f.block {
			f.redirect(&tests.reads[i], fix)
		}
	}
	// A rule on reads leaves the old attribute in being, and a mock may still want it.
	if fix.Rename == "" || fix.Negate || fix.Map != nil || fix.Value != "" || f.declared != nil {
		return
	}
	for _, object := range slices.Concat(tests.mocks[f.block.Type], tests.mocks[f.block.Address]) {
		if entry := object.Attributes[f.path]; entry != nil && object.Attributes[fix.Rename] == nil {
			f.Rename(entry.NameRange, f.path, fix.Rename)
		}
	}
}
