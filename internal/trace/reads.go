package trace

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/internal/config"
)

// Read is an expression that selects something within a resource or data source.
type Read struct {
	Block *config.Block
	// Path leads from the resource to what is selected. The steps from Own on
	// are written in this expression; the rest came through a name such as a local.
	Path []Selection
	Own  int
	// Reader is the top-level block that holds the expression, and Argument the argument.
	Reader   *config.Block
	Argument *hclsyntax.Attribute
	Certainty
	// Tolerant is whether the expression expects that the value may be null.
	Tolerant bool
	// Revealed is whether it is inside nonsensitive().
	Revealed bool
	// Mixed is whether the same text may also select from a value that is no resource, such as a fallback object.
	Mixed bool
}

// Selection is one step of a Read: an attribute, or with no Name an index.
type Selection struct {
	Name  string
	Range hcl.Range
}

// Certainty says what becomes of a Read that selects something that is not there.
type Certainty uint8

// The certainties, surest first.
const (
	// FailsValidate is a plain reference, or one whose type validate knows.
	FailsValidate Certainty = iota
	// FailsPlan fails as soon as the resource and the reader have instances.
	FailsPlan
	// MayFail depends on a condition, or on a list having elements.
	MayFail
	// FallsBack is caught by try, can or the default of lookup.
	FallsBack
)

// Reads lists what a module's expressions read, also through locals, loops,
// splats and the outputs of local modules.
func Reads(m *config.Module) []Read {
	var reads []Read
	names := aliases{}
	for _, block := range m.Blocks {
		if block.Kind == "moved" || block.Kind == "removed" {
			continue
		}
		w := readWalker{module: m, aliases: names, reads: &reads, reader: block}
		var at setting
		if forEach := block.Body.Attributes["for_each"]; forEach != nil {
			at.names = &alias{name: "each", wrapped: true, refs: elementsOf(w.silent().walk(forEach.Expr, at))}
		}
		w.body(block.Body, at)
	}
	return reads
}

// ref is a resource, or something within it, that an expression stands for.
type ref struct {
	block *config.Block
	path  []Selection
	// depth counts the collections around it, such as that of its instances.
	depth int
	// converted is whether a function has made something else of a set.
	converted bool
	mixed     bool
	certainty Certainty
}

// maxRefs bounds the alternatives that one expression stands for.
const maxRefs = 4

// alias is a name that a loop binds. A wrapped one holds the element in its value attribute.
type alias struct {
	name    string
	wrapped bool
	refs    []ref
	outer   *alias
}

// aliases remembers what each local and output stands for.
type aliases map[*hclsyntax.Attribute][]ref

// setting is what surrounds an expression.
type setting struct {
	names              *alias
	certainty          Certainty
	tolerant, revealed bool
	depth              int
}

func (s setting) atBest(c Certainty) setting {
	s.certainty = max(s.certainty, c)
	return s
}

type readWalker struct {
	module   *config.Module
	aliases  aliases
	reads    *[]Read
	reader   *config.Block
	argument *hclsyntax.Attribute
}

// silent returns a walker that only works out what expressions stand for.
func (w readWalker) silent() readWalker {
	w.reads = nil
	return w
}

func (w readWalker) body(body *hclsyntax.Body, at setting) {
	for _, w.argument = range body.Attributes {
		switch name := w.argument.Name; {
		case body == w.reader.Body && w.reader.Kind == "variable": // Its type and default can refer to nothing.
		case name == "ignore_changes" && w.reader.Kind == "resource":
			w.ignoredChanges()
		case name == "replace_triggered_by":
			first := len(*w.reads)
			w.walk(w.argument.Expr, at)
			for i := range (*w.reads)[first:] {
				(*w.reads)[first+i].Certainty = FailsPlan
			}
		case name != "to" || w.reader.Kind != "import":
			w.walk(w.argument.Expr, at)
		}
	}
	for _, block := range body.Blocks {
		forEach := block.Body.Attributes["for_each"]
		switch {
		case config.IsDynamic(block) && forEach != nil:
			w.argument = forEach
			w.body(config.Content(block), loop(at, config.Iterator(block), true, w.walk(forEach.Expr, at)))
		case w.reader.Kind == "check" && block.Type == "data":
		case block.Type == "provisioner" || block.Type == "connection" || block.Type == "postcondition":
			inner, self := at, ref{block: w.reader}
			if block.Type == "connection" && config.FirstBlock(w.reader.Body, "provisioner") == nil {
				self.certainty = MayFail // Only a provisioner makes Terraform look at it.
			}
			inner.names = &alias{name: "self", refs: []ref{self}, outer: at.names}
			w.body(block.Body, inner)
		default:
			w.body(block.Body, at)
		}
	}
}

func (w readWalker) ignoredChanges() {
	for _, expr := range w.reader.Lifecycle("ignore_changes") {
		var steps hcl.Traversal
		if traversal, ok := expr.(*hclsyntax.ScopeTraversalExpr); ok {
			steps = traversal.Traversal
		} else if names := config.Names(expr); len(names) > 0 {
			steps = hcl.Traversal{hcl.TraverseAttr{Name: names[0], SrcRange: expr.Range()}}
		}
		w.extend([]ref{{block: w.reader}}, steps, setting{})
	}
}

// loop returns the setting of a loop's body.
func loop(at setting, name string, wrapped bool, collection []ref) setting {
	at = at.atBest(FailsPlan)
	if len(collection) == 0 {
		at = at.atBest(MayFail)
	}
	at.names = &alias{name: name, wrapped: wrapped, refs: elementsOf(collection), outer: at.names}
	return at
}

func changed(refs []ref, change func(*ref)) []ref {
	refs = slices.Clone(refs)
	for i := range refs {
		change(&refs[i])
	}
	return refs
}

func elementsOf(refs []ref) []ref {
	return changed(refs, func(r *ref) {
		if r.depth > 0 {
			r.depth, r.certainty = r.depth-1, max(r.certainty, FailsPlan)
		} else {
			r.certainty, r.converted = max(r.certainty, MayFail), true
		}
	})
}

func collectionOf(refs []ref) []ref {
	return changed(refs, func(r *ref) { r.depth++ })
}

func either(a, b []ref) []ref {
	both := changed(slices.Concat(a, b), func(r *ref) { r.certainty = max(r.certainty, MayFail) })
	return mixedIf(len(both) > maxRefs, both[:min(len(both), maxRefs)])
}

func mixedIf(mixed bool, refs []ref) []ref {
	if !mixed {
		return refs
	}
	return changed(refs, func(r *ref) { r.mixed = true })
}

// choice gathers the expressions of which a value is one.
type choice struct {
	refs  []ref
	mixed bool
}

func (c *choice) add(expr hclsyntax.Expression, refs []ref) {
	c.refs, c.mixed = either(c.refs, refs), c.mixed || len(refs) == 0 && hasMembers(expr)
}

func (c *choice) result() []ref { return mixedIf(c.mixed, c.refs) }

// hasMembers is false only where nothing can be selected by name from an expression or its elements.
func hasMembers(expr hclsyntax.Expression) bool {
	switch x := expr.(type) {
	case *hclsyntax.LiteralValueExpr, *hclsyntax.TemplateExpr:
		return false
	case *hclsyntax.ObjectConsExpr:
		return len(x.Items) > 0
	case *hclsyntax.TupleConsExpr:
		return slices.ContainsFunc(x.Exprs, hasMembers)
	}
	return true
}

// extend applies steps to each ref, and records the reads.
func (w readWalker) extend(refs []ref, steps hcl.Traversal, at setting) []ref {
	if len(steps) == 0 {
		return refs
	}
	return changed(refs, func(r *ref) {
		own := len(r.path)
		for _, step := range steps {
			name := config.StepName(step)
			if index, ok := step.(hcl.TraverseIndex); ok && len(r.path) == 0 && isKnownString(index.Key) {
				name = index.Key.AsString()
			}
			switch {
			case r.depth > 0:
				r.depth--
			case name != "" || len(r.path) > 0 && !r.converted && len(r.path) < maxDepth:
				r.path, r.converted = append(slices.Clip(r.path), Selection{name, step.SourceRange()}), false
			}
		}
		if w.reads != nil && len(r.path) > own {
			*w.reads = append(*w.reads, Read{
				Block: r.block, Path: r.path, Own: own, Reader: w.reader, Argument: w.argument,
				Certainty: max(r.certainty, at.certainty), Tolerant: at.tolerant, Revealed: at.revealed, Mixed: r.mixed,
			})
		}
	})
}
