package checks

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/trace"
)

// checkSchema holds a block against what is known to have changed in its type.
func (u *unit) checkSchema(b *config.Block) {
	if u.source == "" || u.To == 0 {
		return
	}
	history := u.Type(b.Type)
	if kind, release, format := u.absence(history, removedType); release != 0 {
		u.add(u.hit(change{kind, release, b, ""}, b.Range(), format))
		return
	}
	if history == nil {
		return
	}
	if release := u.deprecation(history); release != 0 {
		u.add(u.hit(change{deprecatedType, release, b, ""}, b.Range(), "%s deprecates %s."))
	}
	w := schemaWalk{unit: u, block: b, probed: map[string]bool{}}
	w.body(schemaPlace{body: b.Body, at: b.Range(), member: history})
}

// schemaWalk goes through the syntax of one block. What values decide, it leaves to probes.
type schemaWalk struct {
	*unit
	block *config.Block
	// probed holds the paths that have their probes, since a probe covers all blocks on its path.
	probed map[string]bool
}

// schemaPlace is a body and the member that describes it.
type schemaPlace struct {
	body   *hclsyntax.Body
	at     hcl.Range
	member *corpus.Member
	// prefix is the body's path and a dot, or nothing at the top.
	prefix string
	// object is whether the body is an object value, whose unknown keys Terraform drops.
	object bool
}

// isMeta reports whether Terraform itself, not the provider, defines a name at the top of a block.
func (w schemaWalk) isMeta(name string) bool {
	switch name {
	case "count", "for_each", "provider", "depends_on", "lifecycle", "provisioner", "connection":
		return true
	case "alias", "version":
		return w.block.Kind == "provider"
	}
	return false
}

func (w schemaWalk) body(p schemaPlace) {
	var described []*hclsyntax.Attribute
	for name, attr := range p.body.Attributes {
		if w.Product.Complete || p.member.Find(name) != nil {
			described = append(described, attr)
		}
	}
	slices.SortFunc(described, func(a, b *hclsyntax.Attribute) int { return compareRanges(a.NameRange, b.NameRange) })
	for _, attr := range described {
		if member := w.member(p, attr.Name, attr.NameRange); member != nil {
			w.argument(p, attr, member)
		}
	}
	for _, block := range p.body.Blocks {
		if member := w.member(p, config.BlockName(block), block.TypeRange); member != nil {
			w.nested(p, block, member)
		}
	}
	for _, member := range p.member.Members {
		release := w.requirement(member)
		if release == 0 || w.block.Kind == "provider" && w.module.ProviderBlock(w.block.Provider) == nil {
			continue
		}
		switch c := (change{requiredArgument, release, w.block, p.prefix + member.Name}); {
		case p.body.Attributes[member.Name] == nil && config.FirstBlock(p.body, member.Name) == nil:
			w.add(w.hit(c, p.at, "%s requires %s."))
		case p.prefix == "" && member.At(w.To).Shape.Form == corpus.Attribute && w.block.Syntax.Body.Attributes[member.Name] == nil:
			w.add(w.hit(c, p.at, "%s requires %s, and Terraform does not count one that only an override file sets."))
		default:
			w.probe(c, w.unsetTest(c))
		}
	}
}

// member returns what is known of a name that is written in a body, or nil
// where there is nothing more to check.
func (w schemaWalk) member(p schemaPlace, name string, at hcl.Range) *corpus.Member {
	if p.prefix == "" && w.isMeta(name) || name == "//" {
		return nil
	}
	member := p.member.Find(name)
	if kind, release, format := w.absence(member, removedArgument); release != 0 {
		if p.object || p.prefix == "" && w.block.Overridden() {
			kind, format = droppedKey, format+" Terraform drops the key without a word, so it has no effect."
		}
		w.add(w.hit(change{kind, release, w.block, p.prefix + name}, at, format))
		return nil
	}
	if release := w.deprecation(member); release != 0 && !w.goesWithType(member) {
		c := change{deprecatedArgument, release, w.block, p.prefix + name}
		if attr := p.body.Attributes[name]; attr == nil || !isNullLiteral(attr.Expr) {
			w.add(w.hit(c, at, "%s deprecates %s."))
		}
	}
	if release := w.became(member, func(s corpus.Shape) bool { return s.ReadOnly }); release != 0 {
		c := change{readOnlyArgument, release, w.block, p.prefix + name}
		w.probe(c, w.readOnlyTest(c))
		return nil
	}
	return member
}

// goesWithType reports whether a member is deprecated only as part of its type, which has the finding.
func (w schemaWalk) goesWithType(member *corpus.Member) bool {
	return member.At(w.To).Shape.Required && w.deprecation(w.Type(w.block.Type)) != 0
}

func isNullLiteral(expr hclsyntax.Expression) bool {
	value, ok := config.Literal(expr)
	return ok && value.IsNull()
}

func (w schemaWalk) argument(p schemaPlace, attr *hclsyntax.Attribute, member *corpus.Member) {
	c := change{retypedArgument, 0, w.block, p.prefix + attr.Name}
	shape := member.At(w.To).Shape
	isJSON := w.Repo.File(attr.NameRange.Filename) != nil && w.Repo.File(attr.NameRange.Filename).JSON
	asBlocks := isJSON && !p.object && shape.Form != corpus.Attribute
	if c.release = w.became(member, isForm(corpus.Block)); c.release != 0 && !isJSON {
		w.add(w.hit(c, attr.NameRange, "%s takes %s only as blocks, not as an argument."))
		return
	}
	if !asBlocks {
		w.probeType(c, member)
	}
	if len(member.Members) == 0 || shape.Collection == corpus.Map {
		return
	}
	bodies, _ := config.NestedBodies(attr.Expr)
	for _, body := range bodies {
		w.body(schemaPlace{body, body.SrcRange, member, c.path + ".", !asBlocks})
	}
}

func isForm(form corpus.Form) func(corpus.Shape) bool {
	return func(s corpus.Shape) bool { return s.Form == form }
}

func (w schemaWalk) nested(p schemaPlace, block *hclsyntax.Block, member *corpus.Member) {
	c := change{retypedArgument, 0, w.block, p.prefix + member.Name}
	if c.release = w.became(member, isForm(corpus.Attribute)); c.release != 0 {
		w.add(w.hit(c, block.TypeRange, "%s takes %s only as an argument (%s = ...), not as a block.", member.Name))
		return
	}
	if limit := blockLimit(member.At(w.To).Shape); limit > 0 {
		c.kind, c.release = tooManyBlocks, w.became(member, func(s corpus.Shape) bool { return blockLimit(s) == limit })
		if c.release != 0 {
			w.probe(c, w.tooManyTest(c, limit))
		}
	}
	if forEach := block.Body.Attributes["for_each"]; config.IsDynamic(block) && forEach != nil && len(member.Members) > 0 {
		// Terraform never looks at the content of a dynamic block that it knows to be empty.
		if elements, _ := w.static.Context().Eval(forEach.Expr); elements.IsKnown() && !elements.IsNull() &&
			elements.CanIterateElements() && elements.LengthInt() == 0 {
			return
		}
	}
	if len(member.Members) > 0 || w.Product.Complete {
		w.body(schemaPlace{config.Content(block), block.TypeRange, member, c.path + ".", false})
	}
}

func blockLimit(s corpus.Shape) int {
	if s.Form == corpus.Block && s.Collection == corpus.Single {
		return 1
	}
	return s.MaxItems
}

func (w schemaWalk) probe(c change, test func(site) outcome) { w.probeAt(c, c.path, test) }

func (w schemaWalk) probeAt(c change, path string, test func(site) outcome) {
	if key := c.kind.name + " " + c.path; !w.probed[key] {
		w.probed[key] = true
		w.try(&probe{block: w.block, path: path, test: test})
	}
}

func (w schemaWalk) found(c change, s site, origin trace.Origin, format string, args ...any) outcome {
	at, _ := s.holder.Locate(s.name)
	h := w.hit(c, at, format, args...)
	h.origin.Add(origin)
	return outcome{hit: h, origin: origin}
}
