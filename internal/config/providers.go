package config

import "github.com/hashicorp/hcl/v2/hclsyntax"

// ProviderBlock returns the module's own block for a configuration, or nil. An
// empty block, which only stands in for the caller's, does not count.
func (m *Module) ProviderBlock(ref ProviderRef) *Block {
	for _, b := range m.Blocks {
		if b.Kind == "provider" && b.Provider == ref && !b.isProxy() {
			return b
		}
	}
	return nil
}

func (b *Block) isProxy() bool {
	for name := range b.Body.Attributes {
		if name != "alias" && name != "version" {
			return false
		}
	}
	return len(b.Body.Blocks) == 0
}

// PassedProvider returns the caller's configuration that serves one of the callee's.
func (c *Call) PassedProvider(callee *Module, ref ProviderRef) ProviderRef {
	for _, item := range c.passed() {
		if callee.providerRef(item.KeyExpr) == ref {
			return c.Module.providerRef(item.ValueExpr)
		}
	}
	return ref
}

func (c *Call) passed() []hclsyntax.ObjectConsItem {
	if attr := c.Body.Attributes["providers"]; attr != nil {
		if object, ok := attr.Expr.(*hclsyntax.ObjectConsExpr); ok {
			return object.Items
		}
	}
	return nil
}

// Uses reports whether anything under the root uses a provider block.
// Terraform neither validates nor configures one that nothing uses.
func (r *Root) Uses(provider *Block) bool {
	return r.needs(provider.Module, provider.Provider, map[moduleNeed]bool{})
}

type moduleNeed struct {
	module *Module
	ref    ProviderRef
}

func (r *Root) needs(m *Module, ref ProviderRef, seen map[moduleNeed]bool) bool {
	if seen[moduleNeed{m, ref}] {
		return false
	}
	seen[moduleNeed{m, ref}] = true
	for _, resource := range m.Resources {
		if resource.Provider == ref {
			return true
		}
	}
	for _, call := range m.Calls {
		callee := r.Callee(call)
		candidates := []ProviderRef{{Source: ref.Source}}
		for _, item := range call.passed() {
			if outer := m.providerRef(item.ValueExpr); outer == ref && callee == nil {
				return true
			} else if outer == ref {
				inner := callee.providerRef(item.KeyExpr)
				candidates = append(candidates, inner)
			}
		}
		if callee == nil && ref.Alias == "" {
			return true // A module that is not installed is most likely why the block is there.
		}
		for _, inner := range candidates {
			if callee != nil && call.PassedProvider(callee, inner) == ref && callee.ProviderBlock(inner) == nil && r.needs(callee, inner, seen) {
				return true
			}
		}
	}
	return m.Partial
}
