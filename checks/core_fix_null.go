package checks

import (
	"bytes"
	"regexp"
	"slices"
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"tfready/internal/config"
)

// toTerraformData turns a null_resource into a terraform_data, with a moved block.
// The move stores the triggers as an object of strings, and a triggers_replace of
// any other type, such as a map, replaces the resource and runs its provisioners.
func (f *fixing) toTerraformData() *Repair {
	b := f.block
	if b.Overridden() || b.Body.Attributes["provider"] != nil || b.Module.Block("terraform_data."+b.Name) != nil ||
		b.Module.Partial || b.Lifecycle("ignore_changes") != nil || f.isNamedElsewhere() {
		return nil
	}
	if slices.ContainsFunc(b.Module.Files, func(file *config.File) bool { return file.JSON && bytes.Contains(file.Src, []byte(b.Address)) }) {
		return nil
	}
	f.Rename(b.Syntax.LabelRanges[0], b.Type, "terraform_data")
	if triggers := b.Body.Attributes["triggers"]; triggers != nil {
		f.Rename(triggers.NameRange, triggers.Name, "triggers_replace")
		f.makeStrings(triggers.Expr)
	}
	for _, reader := range f.nulls.readersOf(b) {
		f.followNullResource(reader.file, reader.Block, reader.Body)
	}
	f.Append(b.File.Path, "moved {\nfrom = "+b.Address+"\nto = terraform_data."+b.Name+"\n}")
	f.needsChange()
	repair := f.repair("Move null_resource to terraform_data")
	if repair != nil {
		repair.Steps = []string{"Keep the null provider until the moves to terraform_data are applied in every workspace, and update any -target that names a null_resource."}
	}
	return repair
}

// isNamedElsewhere reports whether a test, or a block that is about the state, names the resource, or its file is in several modules.
func (f *fixing) isNamedElsewhere() bool {
	b := f.block
	callers := f.callersOf(b.File)
	if slices.ContainsFunc(callers, func(c caller) bool { return c.module != b.Module }) ||
		slices.ContainsFunc(f.nulls.aboutState(callers), func(other *config.Block) bool {
			return other.File.JSON || bytes.Contains(other.Syntax.Range().SliceBytes(other.File.Src), []byte(b.Address))
		}) {
		return true
	}
	return slices.ContainsFunc(f.Repo.Tests(b.Module), func(file *config.File) bool { return bytes.Contains(file.Src, []byte(b.Type)) })
}

func (f *fixing) makeStrings(triggers hclsyntax.Expression) {
	object, ok := triggers.(*hclsyntax.ObjectConsExpr)
	if !ok {
		f.Fail("the triggers are not spelled out as an object")
		return
	}
	for _, item := range object.Items {
		if !f.isString(item.ValueExpr) {
			f.Wrap(item.ValueExpr.Range(), "tostring(", ")")
		}
	}
}

func (f *fixing) isString(expr hclsyntax.Expression) bool {
	switch x := expr.(type) {
	case *hclsyntax.TemplateExpr:
		return true
	case *hclsyntax.FunctionCallExpr:
		return slices.Contains([]string{
			"base64encode", "base64sha256", "file", "filebase64sha256", "filemd5", "filesha1", "filesha256", "format", "join", "jsonencode",
			"md5", "sha1", "sha256", "timestamp", "tostring", "uuid", "yamlencode",
		}, x.Name)
	case *hclsyntax.ScopeTraversalExpr:
		if names := config.Names(x); len(x.Traversal) == 2 && len(names) == 2 && names[0] == "var" && f.block.Module.Variables[names[1]] != nil {
			declared := f.block.Module.Variables[names[1]].Type()
			return declared == cty.String
		}
	}
	return false
}

// nullAttribute matches what follows a null_resource's name where one of its two attributes is read.
var nullAttribute = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:\[[^][]*\]|\.\*|\.\d+)?\.(?:id\b|(triggers)\b([.[]?))`)
})

// followNullResource rewrites the references in a body of a top-level block.
func (f *fixing) followNullResource(file *config.File, reader *hclsyntax.Block, body *hclsyntax.Body) {
	for _, attr := range config.SortedAttributes(body) {
		_ = hclsyntax.VisitAll(attr.Expr, func(node hclsyntax.Node) hcl.Diagnostics {
			if text, _ := node.(hclsyntax.Expression); attr.Name == "depends_on" && text != nil {
				if quoted, _ := config.LiteralString(text); quoted == f.block.Address {
					f.Fail("a reference is quoted")
				}
			}
			if x, ok := node.(*hclsyntax.ScopeTraversalExpr); ok {
				f.followReference(file, reader, attr.Name, x.Traversal)
			}
			return nil
		})
	}
	for _, nested := range body.Blocks {
		f.followNullResource(file, reader, nested.Body)
	}
}

func (f *fixing) followReference(file *config.File, reader *hclsyntax.Block, argument string, traversal hcl.Traversal) {
	last := traversal[0].SourceRange()
	switch root := traversal.RootName(); {
	case root == f.block.Type && len(traversal) > 1 && config.StepName(traversal[1]) == f.block.Name:
		f.Rename(last, root, "terraform_data")
		last = traversal[1].SourceRange()
	case root == "resource" && len(traversal) > 1 && config.StepName(traversal[1]) == f.block.Type:
		f.Fail("a reference starts with resource")
		return
	case root != "self" || reader != f.block.Syntax:
		return
	}
	match := nullAttribute().FindSubmatchIndex(file.Src[last.End.Byte:])
	triggers := f.block.Body.Attributes["triggers"]
	// A sensitive trigger makes the move an update, which replaces what it triggers and puts off the data sources that wait for it.
	heedsUpdate := argument == "replace_triggered_by" || reader.Type == "data" || reader.Type == "module" && argument == "depends_on"
	switch {
	case heedsUpdate && triggers != nil && !isConstant(triggers):
		f.Fail("an update of it would change something else")
	case match == nil && argument != "depends_on" && argument != "replace_triggered_by":
		f.Fail("the whole resource is read, and its attributes differ")
	case match == nil || match[2] < 0:
	case match[4] == match[5]:
		f.Fail("the triggers are read as a whole, and would no longer be a map")
	default:
		at := hcl.Range{Filename: file.Path, Start: hcl.Pos{Byte: last.End.Byte + match[2]}, End: hcl.Pos{Byte: last.End.Byte + match[3]}}
		f.Replace(at, "triggers_replace")
	}
}
