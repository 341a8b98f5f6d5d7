package config

import (
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// Settings are what a module's terraform blocks say.
type Settings struct {
	// Terraform holds the blocks themselves.
	Terraform []*Block
	// Requirements has each provider that the module declares or uses.
	Requirements     []*Requirement
	RequiredVersions []Constraint
	// Backend is the backend or cloud block, if any.
	Backend *Block
}

// Requirement is a module's need for a provider.
type Requirement struct {
	// Name is the local name.
	Name string
	// Source is NAMESPACE/TYPE, with a host only where it is not a public registry.
	Source      string
	Constraints []Constraint
	// Entry is its argument in required_providers; nil where use alone implies it.
	Entry *hclsyntax.Attribute
	// Block is the terraform block with the entry, or else the first block that uses the provider.
	Block *Block
}

// Range is where the requirement is stated or first implied.
func (r *Requirement) Range() hcl.Range {
	if r.Entry != nil {
		return r.Entry.NameRange
	}
	return r.Block.Range()
}

// Constraint is a version constraint and the expression that states it.
type Constraint struct {
	Text  string
	Range hcl.Range
	Block *Block
}

// ProviderRef names a provider configuration.
type ProviderRef struct {
	Source, Alias string
}

// BuiltinProvider is the source of terraform_data and terraform_remote_state.
const BuiltinProvider = "terraform.io/builtin/terraform"

// NormalSource gives a provider's address in the form of Requirement.Source.
func NormalSource(source string) string {
	source = strings.ToLower(source)
	source = strings.TrimPrefix(strings.TrimPrefix(source, "registry.terraform.io/"), "registry.opentofu.org/")
	switch {
	case source == "terraform":
		return BuiltinProvider
	case !strings.Contains(source, "/"):
		return "hashicorp/" + source
	}
	return source
}

func (m *Module) addSettings(file *File, syntax *hclsyntax.Block, override bool) {
	block := &Block{Kind: "terraform", Type: "terraform", Address: "terraform", Body: syntax.Body, Syntax: syntax, File: file, Module: m}
	m.Terraform = append(m.Terraform, block)
	if attr := syntax.Body.Attributes["required_version"]; attr != nil {
		if override {
			m.RequiredVersions = nil
		}
		m.RequiredVersions = appendConstraint(m.RequiredVersions, attr.Expr, block)
	}
	for _, nested := range syntax.Body.Blocks {
		switch {
		case nested.Type == "required_providers":
			for _, entry := range SortedAttributes(nested.Body) {
				if override {
					m.Requirements = slices.DeleteFunc(m.Requirements, func(r *Requirement) bool { return r.Name == entry.Name })
				}
				m.Requirements = append(m.Requirements, newRequirement(entry, block))
			}
		case nested.Type == "cloud", nested.Type == "backend" && len(nested.Labels) == 1:
			name := nested.Type
			if name == "backend" {
				name = nested.Labels[0]
			}
			m.Backend = &Block{
				Kind: "backend", Type: "backend." + name, Name: name, Address: "backend." + name,
				Body: nested.Body, Syntax: nested, File: file, Module: m,
			}
		}
	}
}

func newRequirement(entry *hclsyntax.Attribute, block *Block) *Requirement {
	r := &Requirement{Name: entry.Name, Source: NormalSource(entry.Name), Entry: entry, Block: block}
	object := objectBody(entry.Expr)
	if object == nil {
		r.Constraints = appendConstraint(nil, entry.Expr, block)
		return r
	}
	if source := StringArgument(object, "source"); source != "" {
		r.Source = NormalSource(source)
	}
	if version := object.Attributes["version"]; version != nil {
		r.Constraints = appendConstraint(nil, version.Expr, block)
	}
	return r
}

func appendConstraint(constraints []Constraint, expr hclsyntax.Expression, block *Block) []Constraint {
	if text, ok := LiteralString(expr); ok {
		constraints = append(constraints, Constraint{Text: text, Range: expr.Range(), Block: block})
	}
	return constraints
}

// sourceOf resolves a provider's local name. Sources are never inherited.
func (m *Module) sourceOf(name string) string {
	for _, r := range m.Requirements {
		if r.Name == name {
			return r.Source
		}
	}
	return NormalSource(name)
}

// ProviderOf returns the configuration that a block with this body uses for a resource type.
func (m *Module) ProviderOf(resourceType string, body *hclsyntax.Body) ProviderRef {
	name, alias := providerIn(resourceType, body)
	return ProviderRef{Source: m.sourceOf(name), Alias: alias}
}

// providerIn returns the local name and the alias of that configuration.
func providerIn(resourceType string, body *hclsyntax.Body) (name, alias string) {
	if attr := body.Attributes["provider"]; attr != nil {
		if name, alias = providerNamed(attr.Expr); name != "" {
			return name, alias
		}
	}
	name, _, _ = strings.Cut(resourceType, "_")
	return name, ""
}

// providerNamed splits a reference such as google.tokyo. It returns nothing for any other expression.
func providerNamed(expr hclsyntax.Expression) (name, alias string) {
	name, alias, _ = strings.Cut(strings.Join(Names(expr), "."), ".")
	return name, alias
}

func (m *Module) providerRef(expr hclsyntax.Expression) ProviderRef {
	name, alias := providerNamed(expr)
	if name == "" {
		return ProviderRef{}
	}
	return ProviderRef{Source: m.sourceOf(name), Alias: alias}
}

// require records that a block uses or configures a provider.
func (m *Module) require(ref ProviderRef, b *Block) {
	i := slices.IndexFunc(m.Requirements, func(r *Requirement) bool { return r.Source == ref.Source })
	if i < 0 {
		i = len(m.Requirements)
		m.Requirements = append(m.Requirements, &Requirement{Name: path.Base(ref.Source), Source: ref.Source, Block: b})
	}
	if version := b.Body.Attributes["version"]; version != nil && b.Kind == "provider" {
		m.Requirements[i].Constraints = appendConstraint(m.Requirements[i].Constraints, version.Expr, b)
	}
}
