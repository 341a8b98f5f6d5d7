package trace

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"tfready/internal/config"
)

// Tree is the module instances of a root under one set of variable files, as
// `terraform plan` sees them. They are made as they are asked for.
type Tree struct {
	root  *config.Root
	files []*config.File
	// unreadInputs is whether a variable file did not parse, so that no default can be trusted.
	unreadInputs bool
	scopes       map[*config.Module][]*Scope
	budget       budget
	// unknownKeys counts the reads of each and count where they are not bound.
	unknownKeys int
	recent      [4]recentArgument
	next        int
}

// NewTree returns a root's instances, with extra variable files over those that Terraform loads.
func NewTree(root *config.Root, extra []*config.File) *Tree {
	t := &Tree{root: root, files: slices.Concat(root.VarFiles, extra)}
	t.unreadInputs = slices.ContainsFunc(t.files, func(f *config.File) bool { return f.Body == nil })
	t.scopes = map[*config.Module][]*Scope{root.Module: {{Module: root.Module, tree: t}}}
	return t
}

// Exceeded reports whether some value was taken as unknown only because of a limit.
func (t *Tree) Exceeded() bool { return t.budget.exceeded }

// Scopes returns the instances of a module. Those past a limit, and those of a call
// in a file that does not parse, are stood for by one whose variables are unknown.
func (t *Tree) Scopes(m *config.Module) []*Scope {
	scopes, done := t.scopes[m]
	if done {
		return scopes
	}
	t.scopes[m] = nil
	defer func() { t.scopes[m] = scopes }()
	for _, call := range t.root.Callers(m) {
		if call.File.Problem != nil {
			scopes = append(scopes, t.vague(m))
			continue
		}
		for _, parent := range t.Scopes(call.Module) {
			if !t.budget.allow(len(scopes) < maxScopes) {
				scopes = append(scopes, t.vague(m))
				return scopes
			}
			scopes = append(scopes, parent.Context().evaluator().children(parent, call)...)
		}
	}
	return scopes
}

// vague stands for any instances of a module, or none.
func (t *Tree) vague(m *config.Module) *Scope {
	return &Scope{Module: m, tree: t, static: true, Uncertain: true}
}

func (e *evaluator) children(parent *Scope, call *config.Call) []*Scope {
	children, done := parent.children[call]
	callee := parent.tree.root.Callee(call)
	if done || callee == nil || call.File.Problem != nil {
		return children
	}
	if parent.children == nil {
		parent.children = map[*config.Call][]*Scope{}
	}
	parent.children[call] = nil
	for _, instance := range e.instances(parent, call.Block) {
		children = append(children, &Scope{Module: callee, Uncertain: instance.Uncertain, tree: parent.tree, call: call, caller: &instance})
	}
	parent.children[call] = children
	return children
}

// Instances returns the body of each instance of a top-level block: none where
// count is 0, and one uncertain body where the number is unknown. A static
// scope gives one certain body, since validate checks a block whatever its count.
func (s *Scope) Instances(block *config.Block) []Body {
	return s.Context().evaluator().instances(s, block)
}

// WithoutKey visits a block's body with each and count unknown, and reports whether the visit read them.
func (s *Scope) WithoutKey(block *config.Block, visit func(Body)) (keyed bool) {
	before := s.tree.unknownKeys
	visit(Body{Context: s.Context(), Syntax: block.Body, Range: block.Range()})
	return s.tree.unknownKeys != before
}

func (e *evaluator) instances(s *Scope, block *config.Block) []Body {
	body := Body{Context: s.Context(), Syntax: block.Body, Range: block.Range(), Uncertain: s.Uncertain}
	count, forEach := block.Body.Attributes["count"], block.Body.Attributes["for_each"]
	if s.static || count == nil && forEach == nil {
		return []Body{body}
	}
	var collection cty.Value
	if count == nil {
		origin := e.isolate(func() { collection = e.value(forEach.Expr, body.Context) })
		origin.Varies = true
		return e.repeat(body, "each", collection, origin)
	}
	e.isolate(func() { collection = indexes(e.typed(count.Expr, cty.Number, body.Context)) })
	return e.repeat(body, "count", collection, Origin{Varies: true})
}

// indexes gives a list as long as a count, or just past the limit.
func indexes(count cty.Value, ok bool) cty.Value {
	if !ok || !count.IsKnown() {
		return cty.DynamicVal
	}
	n, _ := count.AsBigFloat().Int64()
	return cty.TupleVal(slices.Repeat([]cty.Value{cty.True}, int(max(0, min(n, maxInstances+1)))))
}

// repeat copies a body for each element of a collection, with name bound to the element.
func (e *evaluator) repeat(body Body, name string, collection cty.Value, origin Origin) []Body {
	var bodies []Body
	add := func(key, value cty.Value) {
		element := map[string]cty.Value{"key": key, "value": value}
		if name == "count" {
			element = map[string]cty.Value{"index": key}
		}
		instance := body
		instance.key, instance.Context = key, body.Context.bind(name, cty.ObjectVal(element), origin)
		bodies = append(bodies, instance)
	}
	if canIterate(collection) && !collection.IsNull() && collection.CanIterateElements() {
		whole := true
		for key, value := range collection.Elements() {
			// Each instance is evaluated again, so all but the first draw on the pool.
			if whole = len(bodies) == 0 || e.budget.allow(len(bodies) < maxInstances) && e.budget.draw(10); !whole {
				break
			}
			add(key, value)
		}
		if whole {
			return bodies
		}
	}
	body.Uncertain = true
	add(cty.DynamicVal, cty.DynamicVal)
	return bodies
}

// Provider returns the configuration that serves a reference in this scope,
// following it up through the calls. It reports false where none is written.
func (s *Scope) Provider(ref config.ProviderRef) (Body, bool) {
	for {
		if block := s.Module.ProviderBlock(ref); block != nil {
			return Body{Context: s.Context(), Syntax: block.Body, Range: block.Range()}, true
		}
		if s.caller == nil {
			return Body{}, false
		}
		ref, s = s.call.PassedProvider(s.Module, ref), s.caller.Context.Scope
	}
}
