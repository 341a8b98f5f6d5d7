package checks

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/internal/config"
)

// checkCore runs the checks of Terraform or OpenTofu that need a whole root.
func (r *rootRun) checkCore() {
	if r.Only != nil && r.Only != r.targets.Core.Product {
		return
	}
	r.checkFeatures()
	if r.targets.Core.Asked {
		r.checkScripts()
	}
}

// checkLanguage shows the rules of Terraform or OpenTofu the parts of a module that belong to no provider.
func (u *unit) checkLanguage() {
	if u.To == 0 {
		return
	}
	probes := len(u.probes)
	for _, b := range u.module.Terraform {
		u.checkRules(subject{block: b, on: b.Kind})
	}
	for _, b := range u.module.Blocks {
		switch b.Kind {
		case "variable", "module", "moved", "removed", "resource":
			u.checkRules(subject{block: b, on: b.Kind})
		case "output":
			u.checkRules(subject{block: b, on: "root_output", rootOnly: true})
		}
		if forEach := b.Body.Attributes["for_each"]; forEach != nil && b.Kind != "import" {
			// Under its own name it would leave nothing to check where it is empty.
			u.checkRules(subject{block: partOf(b, bodyOf(argumentAt(forEach.NameRange, "collection", forEach.Expr))), on: "for_each"})
		}
		u.checkProvisioners(b, b.Body)
	}
	u.checkCalls()
	if !u.Asked {
		// Following these through every caller would slow each check of a pinned repository.
		u.probes = u.probes[:probes]
		return
	}
	for _, file := range u.testFiles(u.module) {
		for _, syntax := range file.Body.Blocks {
			u.checkRules(subject{block: blockIn(u.module, file, syntax), on: "test." + syntax.Type})
		}
	}
}

func (u *unit) checkProvisioners(b *config.Block, body *hclsyntax.Body) {
	for _, nested := range body.Blocks {
		if nested.Type == "connection" || nested.Type == "provisioner" && len(nested.Labels) == 1 {
			part := partOf(b, nested.Body)
			part.Syntax = nested
			u.checkRules(subject{block: part, on: strings.Join(append([]string{nested.Type}, nested.Labels...), ".")})
			u.checkProvisioners(b, nested.Body)
		}
	}
}

// partOf stands for a part of a block. It has one instance for each of the module's.
func partOf(b *config.Block, body *hclsyntax.Body) *config.Block {
	part := *b
	part.Body = body
	return &part
}

func bodyOf(attributes ...*hclsyntax.Attribute) *hclsyntax.Body {
	body := &hclsyntax.Body{Attributes: make(hclsyntax.Attributes, len(attributes))}
	for _, attr := range attributes {
		body.Attributes[attr.Name] = attr
	}
	return body
}

func argumentAt(at hcl.Range, name string, value hclsyntax.Expression) *hclsyntax.Attribute {
	return &hclsyntax.Attribute{Name: name, Expr: value, NameRange: at, SrcRange: at}
}

// blockIn stands for a block in a file that is not one of the module's own.
func blockIn(m *config.Module, file *config.File, syntax *hclsyntax.Block) *config.Block {
	address := strings.Join(append([]string{syntax.Type}, syntax.Labels...), ".")
	return &config.Block{Kind: "other", Type: syntax.Type, Address: address, Body: syntax.Body, Syntax: syntax, File: file, Module: m}
}

// testFiles returns those of a module's test files that both products read.
func (r *run) testFiles(m *config.Module) []*config.File {
	return r.cacheOf(m).tests.Get(struct{}{}, func() []*config.File {
		return slices.DeleteFunc(r.Repo.Tests(m), func(file *config.File) bool { return m.Installed || !strings.HasSuffix(file.Path, ".tftest.hcl") })
	})
}

func (r *run) readHCL(abs string) *config.File {
	text, err := config.ReadText(abs)
	file := &config.File{Path: r.Repo.Rel(abs), Src: []byte(text)}
	if file.Body, file.Problem = config.Parse(file.Src, file.Path); err != nil || file.Problem != nil {
		return nil
	}
	return file
}
