package config

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// decode works out what the module calls and requires, from the outlines of its files.
func (m *Module) decode(names []string) {
	m.names = names
	// An override can change the provider of any block, so a module with one stays open.
	if slices.ContainsFunc(names, isOverride) {
		m.holders++
		for _, file := range m.Files {
			file.Open()
		}
	}
	for file, override := range m.filesInOrder {
		for _, syntax := range file.outlineBlocks(nil) {
			if syntax.Type == "terraform" {
				m.addSettings(file, syntax, override)
			}
		}
	}
	known := map[string]bool{}
	for _, need := range m.Requirements {
		known[need.Name] = true
	}
	d := m.decodeBlocks(func(file *File) hclsyntax.Blocks { return file.outlineBlocks(known) })
	m.outline = d.Blocks
	for _, b := range m.outline {
		if b.outlined = b.Syntax; b.Provider.Source != "" {
			m.require(b.Provider, b)
		} else if b.Kind == "module" {
			m.Calls = append(m.Calls, &Call{Block: b, Source: StringArgument(b.Body, "source"), Version: StringArgument(b.Body, "version")})
		}
	}
	if m.holders > 0 {
		m.adopt(d)
	}
}

// decodeCode fills the Code from open files.
func (m *Module) decodeCode() {
	m.adopt(m.decodeBlocks(func(file *File) hclsyntax.Blocks {
		if file.Problem != nil {
			return nil
		}
		return file.Body.Blocks
	}))
}

func (m *Module) adopt(d *decoder) {
	if m.Code = d.Code; m.wasOpen {
		return
	}
	m.Problems, m.wasOpen = append(m.Problems, d.problems...), true
	for _, file := range m.Files {
		if file.Problem != nil {
			m.Problems, m.Partial = append(m.Problems, *file.Problem), true
		}
	}
}

// filesInOrder yields each file and whether it is an override. Those come last.
func (m *Module) filesInOrder(yield func(*File, bool) bool) {
	for _, overrides := range []bool{false, true} {
		for i, file := range m.Files {
			if isOverride(m.names[i]) == overrides && !yield(file, overrides) {
				return
			}
		}
	}
}

// decoder makes the blocks of a module.
type decoder struct {
	*Code
	module *Module
	// outlined holds those that are made already.
	outlined map[blockPlace]*Block
	problems []Problem
}

// blockPlace is where a block's body starts.
type blockPlace struct {
	file   *File
	offset int
}

func (m *Module) decodeBlocks(blocksOf func(*File) hclsyntax.Blocks) *decoder {
	d := &decoder{
		Code:   &Code{Variables: map[string]*Variable{}, Locals: map[string]*hclsyntax.Attribute{}, byAddress: map[string]*Block{}},
		module: m, outlined: make(map[blockPlace]*Block, len(m.outline)),
	}
	for _, b := range m.outline {
		d.outlined[blockPlace{b.File, b.Syntax.Body.SrcRange.Start.Byte}] = b
	}
	for file, override := range m.filesInOrder {
		for _, syntax := range blocksOf(file) {
			if syntax.Type != "terraform" {
				d.add(file, syntax, override)
			}
		}
	}
	for _, b := range d.Blocks {
		d.classify(b)
	}
	return d
}

func (d *decoder) add(file *File, syntax *hclsyntax.Block, override bool) {
	block := d.outlined[blockPlace{file, syntax.Body.SrcRange.Start.Byte}]
	if block != nil && block.Syntax != syntax {
		block.Syntax, block.Body = syntax, syntax.Body
	} else if block == nil {
		block = &Block{Kind: syntax.Type, Type: syntax.Type, Address: syntax.Type, Body: syntax.Body, Syntax: syntax, File: file, Module: d.module}
		if !block.name() {
			d.problems = append(d.problems, problemAt(syntax.TypeRange, "a %s block has the wrong number of labels", syntax.Type))
			return
		}
	}
	switch base := d.byAddress[block.Address]; {
	case block.Kind == "locals":
		for name, attr := range syntax.Body.Attributes {
			d.Locals[name] = attr
		}
	case block.Kind == "check":
		for _, data := range syntax.Body.Blocks {
			if data.Type == "data" {
				d.add(file, data, override)
			}
		}
	case base != nil && override:
		base.Body = overrideBody(base.Body, syntax.Body)
		return
	case base == nil && len(syntax.Labels) > 0:
		d.byAddress[block.Address] = block
	}
	d.Blocks = append(d.Blocks, block)
}

// name sets the block's type, name and address, if it has the labels that its kind needs.
func (b *Block) name() bool {
	labels := b.Syntax.Labels
	if len(labels) > 0 {
		b.Name = labels[len(labels)-1]
		b.Address = b.Kind + "." + b.Name
	}
	switch b.Kind {
	case "resource", "data", "ephemeral":
		if len(labels) != 2 {
			return false
		}
		if b.Type = labels[0]; b.Kind != "resource" {
			b.Type = b.Kind + "." + labels[0]
		}
		b.Address = b.Type + "." + b.Name
	case "provider":
		if alias := StringArgument(b.Body, "alias"); alias != "" {
			b.Address += "." + alias
		}
		return len(labels) == 1
	case "variable":
		b.Address = "var." + b.Name
		return len(labels) == 1
	case "module", "output":
		return len(labels) == 1
	}
	return true
}

// classify comes once the overrides are applied. It leaves a block of the outline as it is, since that may be in use.
func (d *decoder) classify(b *Block) {
	switch isNew := b.Provider.Source == ""; {
	case isResource(b.Kind):
		if d.Resources = append(d.Resources, b); isNew {
			b.Provider = d.module.ProviderOf(b.Syntax.Labels[0], b.Body)
		}
	case b.Kind == "provider" && isNew:
		b.Provider = ProviderRef{Source: d.module.sourceOf(b.Name), Alias: StringArgument(b.Body, "alias")}
	case b.Kind == "variable":
		d.Variables[b.Name] = newVariable(b)
	}
}
