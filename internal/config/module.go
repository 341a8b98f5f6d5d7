package config

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// Module is the Terraform files of one folder, with overrides applied.
type Module struct {
	// Path is the folder as reports show it, and Dir its real absolute path.
	Path, Dir string
	Files     []*File
	// Problems say what of the module could not be loaded.
	Problems []Problem
	// Partial is whether a file is missing from it, so that "not declared" means nothing.
	Partial bool
	// Installed is whether it lies in a .terraform folder.
	Installed bool
	// Others are the names of the folder's other files, and of the variable and
	// backend files in its subfolders that are not modules.
	Others []string
	// Folders are the names of its subfolders.
	Folders []string

	Calls []*Call
	Settings
	// Code is nil unless the module is open. Problems and Partial are final once it has been.
	*Code

	// names are those of Files within the folder.
	names []string
	// outline holds the blocks that outlast the Code, in the order of Blocks.
	outline []*Block
	// holders counts those that have it open.
	holders int
	// wasOpen is whether Problems has those of the Code.
	wasOpen bool
	mutex   sync.Mutex
}

// Code is the blocks of a module.
type Code struct {
	// Blocks are the top-level blocks in source order, but for terraform blocks.
	Blocks []*Block
	// Resources are the resource, data and ephemeral blocks.
	Resources []*Block
	Variables map[string]*Variable
	Locals    map[string]*hclsyntax.Attribute

	byAddress map[string]*Block
}

// EmptyModule returns an open module with nothing in it.
func EmptyModule() *Module { return &Module{Code: &Code{}} }

// Around returns a module that has only some blocks, whose references lead into this one.
func (m *Module) Around(blocks ...*Block) *Module {
	code := *m.Code
	code.Blocks = blocks
	return &Module{Path: m.Path, Dir: m.Dir, Calls: m.Calls, Settings: m.Settings, Code: &code}
}

// Block is a top-level block, or a backend.
type Block struct {
	// Kind is the block's type, such as resource or output.
	Kind string
	// Type is a resource's type, with "data." or "ephemeral." before it where it
	// applies, or "backend.TYPE"; for any other block it is Kind.
	Type string
	// Name is the last label.
	Name    string
	Address string
	Body    *hclsyntax.Body
	// Syntax is the block as written, without overrides.
	Syntax *hclsyntax.Block
	File   *File
	Module *Module
	// Provider is the configuration that a resource uses, or that a provider block defines.
	Provider ProviderRef

	// outlined is the Syntax of a block of the outline while its module is closed. It may be abridged.
	outlined *hclsyntax.Block
}

// Range is where the block starts.
func (b *Block) Range() hcl.Range { return b.Syntax.TypeRange }

// Overridden reports whether an override file has a block that merges into this one.
func (b *Block) Overridden() bool { return b.Body != b.Syntax.Body }

// Repeats reports whether the block has count or for_each.
func (b *Block) Repeats() bool {
	return b.Body.Attributes["count"] != nil || b.Body.Attributes["for_each"] != nil
}

// Lifecycle returns the elements of a list in the lifecycle block, such as ignore_changes.
func (b *Block) Lifecycle(name string) []hclsyntax.Expression {
	if lifecycle := FirstBlock(b.Body, "lifecycle"); lifecycle != nil && lifecycle.Body.Attributes[name] != nil {
		if list, ok := lifecycle.Body.Attributes[name].Expr.(*hclsyntax.TupleConsExpr); ok {
			return list.Exprs
		}
	}
	return nil
}

// Call is a module block.
type Call struct {
	*Block
	// Source is empty where it is not a plain string.
	Source, Version string
	// local is the module that a relative source names.
	local *Module
}

// IsLocal reports whether the source is a relative path.
func (c *Call) IsLocal() bool {
	source := strings.ReplaceAll(c.Source, `\`, "/")
	return strings.HasPrefix(source, "./") || strings.HasPrefix(source, "../") || source == "." || source == ".."
}

// Local returns the module that a relative source names, or nil.
func (c *Call) Local() *Module { return c.local }

// MayHold reports false for a path that is a bare name which the folder lacks.
// It spares asking the file system about each of thousands of roots.
func (m *Module) MayHold(path string) bool {
	return path != filepath.Base(path) || slices.Contains(m.Others, path) || slices.Contains(m.Folders, path)
}

// Block returns the block with an address such as google_project.main,
// data.google_project.main, module.vpc, output.id or provider.google.tokyo, or nil.
func (c *Code) Block(address string) *Block { return c.byAddress[address] }

// Call returns the module block with a name, or nil.
func (m *Module) Call(name string) *Call {
	for _, call := range m.Calls {
		if call.Name == name {
			return call
		}
	}
	return nil
}
