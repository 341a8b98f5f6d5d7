package config

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// overlay returns a module with a unit's own files and the generated ones laid
// over it. Units that add the same files to the same module share the result.
func (u *unit) overlay(base, own *Module) *Module {
	files := map[string]*File{}
	for _, m := range []*Module{base, own} {
		for i := 0; m != nil && i < len(m.Files); i++ {
			files[m.names[i]] = m.Files[i]
		}
	}
	if generated := u.generate(files); !generated && (own == nil || own == base) {
		return base
	}
	l, names := u.loader, slices.Sorted(maps.Keys(files))
	m, key := &Module{Path: base.Path, Dir: base.Dir, Others: base.Others, Folders: base.Folders}, base.Dir
	for _, name := range names {
		m.Files, key = append(m.Files, files[name]), fmt.Sprintf("%s\n%s %p", key, name, files[name])
	}
	if l.overlaid[key] == nil {
		m.decode(names)
		l.overlaid[key], l.fresh = m, append(l.fresh, m)
	}
	return l.overlaid[key]
}

// generate adds the Terraform files of the generate blocks, and reports whether there was one.
func (u *unit) generate(files map[string]*File) (added bool) {
	done := map[string]bool{}
	for _, layer := range slices.Backward(u.layers) {
		for _, name := range []string{"generate", "remote_state"} {
			if attr := layer.Body.Attributes[name]; attr != nil {
				u.fail(attr, "%s is an argument here, not a block, and was not checked", name)
			}
		}
		for _, block := range layer.Body.Blocks {
			label := strings.Join(block.Labels, " ")
			if block.Type != "generate" || done[label] {
				continue
			}
			done[label] = true
			name, named := layer.text(block.Body, "path")
			ifExists, _ := layer.text(block.Body, "if_exists")
			isCode := strings.HasSuffix(name, ".tf") || strings.HasSuffix(name, ".tofu")
			switch disable := block.Body.Attributes["disable"]; {
			case disable != nil && layer.value(disable.Expr).RawEquals(cty.True), files[name] != nil && ifExists == "skip":
			case named && !isCode && !isVarFile(name) && !strings.HasSuffix(name, ".tf.json"):
			case isCode && (disable == nil || layer.value(disable.Expr).IsKnown()) && u.loader.generated(layer.File, block) != nil:
				files[name], added = u.loader.generated(layer.File, block), true
			default:
				u.fail(block, "the file that this generate block writes cannot be worked out")
				u.partial = u.partial || isVarFile(name)
			}
		}
	}
	return added
}

// generated parses the heredoc of a generate block where it stands, so that its
// findings have their true lines. It returns nil for any other contents.
func (l *loader) generated(in *File, block *hclsyntax.Block) *File {
	file, done := l.generatedFiles[block]
	if attr := block.Body.Attributes["contents"]; !done && attr != nil {
		if text := heredocAlone(in.Src, attr.Expr); text != nil {
			if body, problem := Parse(text, in.Path); problem == nil {
				file = &File{Path: in.Path, Src: in.Src, Body: body}
			}
		}
		l.generatedFiles[block] = file
	}
	return file
}

// heredocAlone blanks all of a file but the text of a heredoc, in which each
// interpolation becomes a name with no value. Every byte keeps its offset.
func heredocAlone(src []byte, expr hclsyntax.Expression) []byte {
	template, ok := expr.(*hclsyntax.TemplateExpr)
	whole := expr.Range().SliceBytes(src)
	if !ok || !bytes.HasPrefix(whole, []byte("<<")) || bytes.Contains(whole, []byte("%{")) {
		return nil
	}
	start := expr.Range().Start.Byte
	text := slices.Clone(src[:start+bytes.LastIndexByte(bytes.TrimRight(whole, "\r\n"), '\n')+1])
	blank(text[:start+bytes.IndexByte(whole, '\n')])
	for _, part := range template.Parts {
		from, to := part.Range().Start.Byte, part.Range().End.Byte
		before := bytes.TrimRight(text[:from], " ~")
		if _, isText := part.(*hclsyntax.LiteralValueExpr); isText || !bytes.HasSuffix(before, []byte("${")) {
			continue
		}
		blank(text[from:to])
		if line := before[bytes.LastIndexByte(before, '\n')+1:]; bytes.Count(line, []byte(`"`))%2 == 0 {
			blank(text[len(before)-len("${") : to+bytes.IndexByte(text[to:], '}')+1])
		}
		text[from] = '_'
	}
	return bytes.ReplaceAll(text, []byte("$${"), []byte("${ "))
}
