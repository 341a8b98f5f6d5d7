package config

import (
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// valued returns an argument with a value in place of its expression.
func valued(attr *hclsyntax.Attribute, value cty.Value) *hclsyntax.Attribute {
	settled := *attr
	settled.Expr = &hclsyntax.LiteralValueExpr{Val: value, SrcRange: attr.Expr.Range()}
	return &settled
}

// arguments returns the members of an object with their values worked out, or
// false where even their names are unknown. It also returns them as written, where they are.
func (f *unitFile) arguments(attr *hclsyntax.Attribute) (settled, written hclsyntax.Attributes, ok bool) {
	settled = hclsyntax.Attributes{}
	if body := objectBody(attr.Expr); body != nil {
		for name, member := range body.Attributes {
			settled[name] = valued(member, f.value(member.Expr))
		}
		return settled, body.Attributes, true
	}
	object := f.value(attr.Expr)
	if !object.IsKnown() || object.IsNull() || !object.Type().IsObjectType() && !object.Type().IsMapType() {
		return nil, nil, false
	}
	for name, value := range object.AsValueMap() {
		settled[name] = valued(attr, value)
		settled[name].Name = name
	}
	return settled, nil, true
}

func valueOf(attr *hclsyntax.Attribute) cty.Value { return attr.Expr.(*hclsyntax.LiteralValueExpr).Val }

// inputs returns a unit's inputs as variable files. One without a body stands
// for values that are not known, so that no default is trusted.
func (u *unit) inputs(root *Root) []*File {
	given, fromDependency, opaque := hclsyntax.Attributes{}, map[string]bool{}, u.partial
	variables := slices.Collect(root.variableNames)
	for _, layer := range u.layers {
		attr := layer.Body.Attributes["inputs"]
		if attr == nil {
			continue
		}
		settled, written, ok := layer.arguments(attr)
		if !ok && len(variables) > 0 {
			u.fail(attr, "these Terragrunt inputs cannot be worked out, so no value that they may set was followed")
			clear(given)
			opaque = true
		}
		for name, input := range settled {
			value := valueOf(input)
			merged := u.deep && given[name] != nil && !value.Type().IsPrimitiveType()
			// Terragrunt's releases differ in whether null leaves a variable unset.
			if given[name] = input; value.IsNull() || merged {
				given[name] = valued(input, cty.DynamicVal)
			}
			if value.IsNull() {
				continue
			}
			delete(fromDependency, name)
			if source := written[name]; merged || !value.IsWhollyKnown() {
				fromDependency[name] = source != nil && readsDependency(source.Expr)
			}
		}
	}
	maps.DeleteFunc(fromDependency, func(name string, _ bool) bool { return !slices.Contains(variables, name) })
	u.listUnknown(root, given, fromDependency)
	files := []*File{{Path: u.Path, Body: &hclsyntax.Body{Attributes: given}}}
	passed, ok := u.varFiles()
	if !ok {
		return []*File{{Path: u.Path}}
	}
	if root.passed = passed; opaque {
		files = append(files, &File{Path: u.Path})
	}
	return files
}

func readsDependency(expr hclsyntax.Expression) bool {
	return slices.ContainsFunc(expr.Variables(), func(t hcl.Traversal) bool { return t.RootName() == "dependency" })
}

// listUnknown reports the inputs that the module takes and that are not known.
// Another unit's output is as unknown as any resource's attribute, so it leaves no gap.
func (u *unit) listUnknown(root *Root, given hclsyntax.Attributes, fromDependency map[string]bool) {
	for _, name := range slices.Sorted(maps.Keys(fromDependency)) {
		if fromDependency[name] {
			root.Remark = "Terragrunt inputs that come from a dependency's outputs are not known offline, so their values were not checked."
		} else {
			u.fail(given[name], "the Terragrunt input %s cannot be worked out, so its value was not checked", name)
		}
	}
}

// varFiles returns the variable files that extra_arguments pass, or false where they may set anything.
func (u *unit) varFiles() (files []*File, ok bool) {
	for _, layer := range u.layers {
		settings := FirstBlock(layer.Body, "terraform")
		if settings == nil {
			continue
		}
		for _, block := range settings.Body.Blocks {
			if block.Type != "extra_arguments" {
				continue
			}
			for _, name := range []string{"arguments", "env_vars", "required_var_files", "optional_var_files"} {
				attr := block.Body.Attributes[name]
				if attr == nil {
					continue
				}
				more, ok := layer.varFilesIn(attr)
				if !ok {
					u.fail(attr, "the variables that these extra_arguments set cannot be worked out, so no input was followed")
					return nil, false
				}
				files = append(files, more...)
			}
		}
	}
	return files, true
}

func (f *unitFile) varFilesIn(attr *hclsyntax.Attribute) (files []*File, ok bool) {
	if written := string(attr.Expr.Range().SliceBytes(f.Src)); !strings.HasSuffix(attr.Name, "_var_files") {
		return nil, !strings.Contains(written, "-var") && !strings.Contains(written, "TF_VAR_")
	}
	list := f.value(attr.Expr)
	if !list.IsKnown() || list.IsNull() || !list.CanIterateElements() {
		return nil, false
	}
	for _, element := range list.Elements() {
		name, ok := knownString(element)
		if !ok {
			return nil, false
		}
		if _, err := os.Stat(f.resolve(name)); err == nil || attr.Name == "required_var_files" {
			files = append(files, f.loader.file(f.resolve(name), true, valuesFile))
		}
	}
	return files, true
}

// backend returns the unit's remote_state as a backend block, or nil.
func (u *unit) backend(m *Module) *Block {
	layer, block := u.last("remote_state", "config")
	if block == nil {
		return nil
	}
	config := block.Body.Attributes["config"]
	name, named := layer.text(block.Body, "backend")
	settled, written, ok := layer.arguments(config)
	if !named || !ok {
		u.fail(block, "this remote_state cannot be worked out, so the backend was not checked")
		return nil
	}
	for key, attr := range written {
		if _, isLiteral := Literal(attr.Expr); isLiteral {
			settled[key] = attr
		}
	}
	if name == "gcs" {
		delete(settled, "project") // Terragrunt keeps it, to make the bucket.
	}
	return &Block{
		Kind: "backend", Type: "backend." + name, Name: name, Address: "backend." + name,
		Body: &hclsyntax.Body{Attributes: settled, SrcRange: config.Expr.Range()}, Syntax: block, File: layer.File, Module: m,
	}
}
