package checks

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/internal/config"
)

// nullIndex finds the blocks that the move of a null_resource has to look at, so
// that moving them all takes one pass over their module. It serves one module.
type nullIndex struct {
	// readers holds the blocks that name each resource; under "" are those that may mean any.
	readers map[string][]writtenBlock
	// stateBlocks is nil until it is filled.
	stateBlocks []*config.Block
}

// writtenBlock is a top-level block as it stands in its file.
type writtenBlock struct {
	file *config.File
	*hclsyntax.Block
}

// readersOf lists, once each, a null_resource's own block and those that may refer to it.
func (x *nullIndex) readersOf(b *config.Block) []writtenBlock {
	if x.readers == nil {
		x.readers = map[string][]writtenBlock{}
		for _, file := range b.Module.Files {
			for _, block := range file.Body.Blocks {
				x.add(writtenBlock{file, block})
			}
		}
	}
	seen := map[writtenBlock]bool{}
	return slices.DeleteFunc(slices.Concat([]writtenBlock{{b.File, b.Syntax}}, x.readers[b.Name], x.readers[""]), func(block writtenBlock) bool {
		again := seen[block]
		seen[block] = true
		return again
	})
}

func (x *nullIndex) add(block writtenBlock) {
	_ = hclsyntax.VisitAll(block.Body, func(node hclsyntax.Node) hcl.Diagnostics {
		switch n := node.(type) {
		case *hclsyntax.ScopeTraversalExpr:
			if names := config.Names(n); len(names) > 1 && names[0] == "null_resource" {
				x.readers[names[1]] = append(x.readers[names[1]], block)
			} else if len(names) > 1 && names[0] == "resource" && names[1] == "null_resource" {
				x.readers[""] = append(x.readers[""], block)
			}
		case hclsyntax.Expression:
			text, _ := config.LiteralString(n)
			if _, rest, found := strings.Cut(text, "null_resource."); found {
				name := rest[:strings.IndexAny(rest+".", ".[")]
				x.readers[name] = append(x.readers[name], block)
			}
		}
		return nil
	})
}

// aboutState lists the moved, import and removed blocks under the module's callers.
func (x *nullIndex) aboutState(callers []caller) []*config.Block {
	if x.stateBlocks != nil {
		return x.stateBlocks
	}
	x.stateBlocks = []*config.Block{}
	seen := map[*config.Module]bool{}
	for _, c := range callers {
		c.root.reach()
		for _, m := range c.root.root.Modules {
			if seen[m] {
				continue
			}
			seen[m] = true
			for _, b := range m.Blocks {
				if b.Kind == "moved" || b.Kind == "import" || b.Kind == "removed" {
					x.stateBlocks = append(x.stateBlocks, b)
				}
			}
		}
	}
	return x.stateBlocks
}
