package migrate

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/internal/config"
	"tfready/internal/edit"
	"tfready/internal/trace"
)

// tests returns a module's test files, and what their run blocks read.
func (g *group) tests(m *config.Module) (files []*config.File, reads []trace.Read) {
	if m.Installed {
		return nil, nil
	}
	files = g.repo.Tests(m)
	for _, file := range files {
		for _, block := range file.Body.Blocks {
			if block.Type == "run" {
				run := &config.Block{Kind: "run", Address: "a test", Body: block.Body, Syntax: block, File: file, Module: m}
				reads = append(reads, trace.Reads(g.subjectOf(m, block).Around(run))...)
			}
		}
	}
	return files, reads
}

// subjectOf returns the module whose resources a block names: its own, or for a run block the one that it tests.
func (g *group) subjectOf(m *config.Module, block *hclsyntax.Block) *config.Module {
	other := config.FirstBlock(block.Body, "module")
	if block.Type != "run" || other == nil {
		return m
	}
	if subject := g.repo.Module(g.repo.Rel(filepath.Join(m.Dir, config.StringArgument(other.Body, "source")))); subject != nil {
		return subject
	}
	return config.EmptyModule()
}

// switchInTests configures and mocks the successor as the old provider is. A test
// that mocked only the old one would otherwise make real objects.
func (g *group) switchInTests(m *config.Module, keep bool) {
	files, _ := g.tests(m)
	for _, file := range files {
		configures := func(name string) func(*hclsyntax.Block) bool {
			return func(b *hclsyntax.Block) bool {
				return strings.HasSuffix(b.Type, "provider") && slices.Equal(b.Labels, []string{name})
			}
		}
		if slices.ContainsFunc(file.Body.Blocks, configures(g.New.Name)) {
			continue
		}
		for _, block := range file.Body.Blocks {
			if configures(g.Old.Name)(block) {
				g.duplicate(block, keep, func(e *edit.Editor) { g.renameMocks(e, block.Body) })
			} else if block.Type == "run" {
				g.pass(block.Body, g.Old.Name, keep)
			}
		}
	}
}

func (g *group) renameMocks(e *edit.Editor, body *hclsyntax.Body) {
	for _, mock := range body.Blocks {
		if strings.HasPrefix(mock.Type, "mock_") && len(mock.Labels) == 1 {
			e.Rename(mock.LabelRanges[0], mock.Labels[0], g.NewName(mock.Labels[0]))
		}
	}
}
