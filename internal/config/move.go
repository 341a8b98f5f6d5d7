package config

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// mover copies a syntax tree to the place of the same text in some file.
type mover struct {
	path         string
	lines, bytes int
	// failed is set by a kind of node that it does not copy, such as a splat. Those are rare.
	failed bool
}

func (m *mover) shift(ranges ...*hcl.Range) {
	for _, r := range ranges {
		if r.Filename == "" {
			continue
		}
		r.Filename = m.path
		r.Start.Line, r.End.Line = r.Start.Line+m.lines, r.End.Line+m.lines
		r.Start.Byte, r.End.Byte = r.Start.Byte+m.bytes, r.End.Byte+m.bytes
	}
}

func (m *mover) body(from *hclsyntax.Body) *hclsyntax.Body {
	body := new(*from)
	m.shift(&body.SrcRange, &body.EndRange)
	body.Attributes = make(hclsyntax.Attributes, len(from.Attributes))
	for name, attr := range from.Attributes {
		attr = new(*attr)
		m.shift(&attr.SrcRange, &attr.NameRange, &attr.EqualsRange)
		m.copy(&attr.Expr)
		body.Attributes[name] = attr
	}
	body.Blocks = slices.Clone(from.Blocks)
	for i, block := range body.Blocks {
		block = new(*block)
		block.Body, block.LabelRanges = m.body(block.Body), slices.Clone(block.LabelRanges)
		m.shift(&block.TypeRange, &block.OpenBraceRange, &block.CloseBraceRange)
		for j := range block.LabelRanges {
			m.shift(&block.LabelRanges[j])
		}
		body.Blocks[i] = block
	}
	return body
}

// copy replaces each expression that is not nil by its copy.
func (m *mover) copy(exprs ...*hclsyntax.Expression) {
	for _, expr := range exprs {
		if *expr != nil {
			*expr = m.expression(*expr)
		}
	}
}

func (m *mover) list(exprs []hclsyntax.Expression) []hclsyntax.Expression {
	exprs = slices.Clone(exprs)
	for i := range exprs {
		m.copy(&exprs[i])
	}
	return exprs
}

func (m *mover) expression(from hclsyntax.Expression) hclsyntax.Expression {
	switch x := from.(type) {
	case *hclsyntax.LiteralValueExpr:
		x = new(*x)
		m.shift(&x.SrcRange)
		return x
	case *hclsyntax.TemplateExpr:
		x = new(*x)
		x.Parts = m.list(x.Parts)
		m.shift(&x.SrcRange)
		return x
	case *hclsyntax.TemplateWrapExpr:
		x = new(*x)
		m.copy(&x.Wrapped)
		m.shift(&x.SrcRange)
		return x
	case *hclsyntax.ScopeTraversalExpr:
		x = new(*x)
		x.Traversal = m.traversal(x.Traversal)
		m.shift(&x.SrcRange)
		return x
	case *hclsyntax.RelativeTraversalExpr:
		x = new(*x)
		x.Traversal = m.traversal(x.Traversal)
		m.copy(&x.Source)
		m.shift(&x.SrcRange)
		return x
	case *hclsyntax.IndexExpr:
		x = new(*x)
		m.copy(&x.Collection, &x.Key)
		m.shift(&x.SrcRange, &x.OpenRange, &x.BracketRange)
		return x
	case *hclsyntax.FunctionCallExpr:
		x = new(*x)
		x.Args = m.list(x.Args)
		m.shift(&x.NameRange, &x.OpenParenRange, &x.CloseParenRange)
		return x
	case *hclsyntax.TupleConsExpr:
		x = new(*x)
		x.Exprs = m.list(x.Exprs)
		m.shift(&x.SrcRange, &x.OpenRange)
		return x
	case *hclsyntax.ObjectConsExpr:
		x = new(*x)
		x.Items = slices.Clone(x.Items)
		for i := range x.Items {
			m.copy(&x.Items[i].KeyExpr, &x.Items[i].ValueExpr)
		}
		m.shift(&x.SrcRange, &x.OpenRange)
		return x
	case *hclsyntax.ObjectConsKeyExpr:
		x = new(*x)
		m.copy(&x.Wrapped)
		return x
	case *hclsyntax.ConditionalExpr:
		x = new(*x)
		m.copy(&x.Condition, &x.TrueResult, &x.FalseResult)
		m.shift(&x.SrcRange)
		return x
	case *hclsyntax.ParenthesesExpr:
		x = new(*x)
		m.copy(&x.Expression)
		m.shift(&x.SrcRange)
		return x
	case *hclsyntax.UnaryOpExpr:
		x = new(*x)
		m.copy(&x.Val)
		m.shift(&x.SrcRange, &x.SymbolRange)
		return x
	case *hclsyntax.BinaryOpExpr:
		x = new(*x)
		m.copy(&x.LHS, &x.RHS)
		m.shift(&x.SrcRange)
		return x
	case *hclsyntax.ForExpr:
		x = new(*x)
		m.copy(&x.CollExpr, &x.KeyExpr, &x.ValExpr, &x.CondExpr)
		m.shift(&x.SrcRange, &x.OpenRange, &x.CloseRange)
		return x
	}
	m.failed = true
	return from
}

func (m *mover) traversal(steps hcl.Traversal) hcl.Traversal {
	steps = slices.Clone(steps)
	for i, step := range steps {
		switch s := step.(type) {
		case hcl.TraverseRoot:
			m.shift(&s.SrcRange)
			steps[i] = s
		case hcl.TraverseAttr:
			m.shift(&s.SrcRange)
			steps[i] = s
		case hcl.TraverseIndex:
			m.shift(&s.SrcRange)
			steps[i] = s
		default:
			m.failed = true
		}
	}
	return steps
}
