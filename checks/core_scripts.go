package checks

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/parallel"
	"tfready/internal/script"
	"tfready/internal/target"
	"tfready/report"
)

// scriptFile is a file that runs Terraform or OpenTofu.
type scriptFile struct {
	*config.File
	script.Script
}

// scriptCache holds the scripts of each folder, and the hits in them.
type scriptCache struct {
	files parallel.Memo[string, []scriptFile]
	hits  parallel.Memo[scriptsKey, []*hit]
}

// scriptsKey selects the hits in a folder's scripts, which roots with the same upgrade share.
type scriptsKey struct {
	dir string
	target.Upgrade
	locked bool
}

// scriptFolders yields the root's folder and those above it, within its work tree.
func (r *rootRun) scriptFolders(yield func(string) bool) {
	top := cmp.Or(config.WorkTree(r.root.Dir), r.Repo.Dir)
	for dir := r.root.Dir; yield(dir) && strings.HasPrefix(dir, top+string(filepath.Separator)); {
		dir = filepath.Dir(dir)
	}
}

// checkScripts tries the rules on the commands, environment variables and backend flags in the root's scripts.
func (r *rootRun) checkScripts() {
	key := scriptsKey{Upgrade: r.targets.Core.Upgrade, locked: slices.Contains(r.root.Others, ".terraform.lock.hcl")}
	for key.dir = range r.scriptFolders {
		hits := r.scripts.hits.Get(key, func() []*hit { return r.coreUnit().checkScriptsIn(key) })
		for _, files := range r.backendFlags(key.dir) {
			isInBlock := func(h *hit) bool { return h.at.Filename == r.root.Backend.File.Path }
			hits = slices.Concat(hits, slices.DeleteFunc(r.backendHits(files), isInBlock))
		}
		for _, shared := range hits {
			h, block := *shared, *shared.block
			h.block, block.Module = &block, r.root.Module
			// A script above several roots may be for any of them.
			if h.severity == report.Blocker && key.dir != r.root.Dir && len(r.Repo.Roots) > 1 {
				h.severity = report.Risk
			}
			r.add(&h)
		}
	}
}

func (r *run) scriptsIn(dir string) []scriptFile {
	return r.scripts.files.Get(dir, func() (files []scriptFile) {
		for _, abs := range script.Find(dir) {
			path := r.Repo.Rel(abs)
			if slices.ContainsFunc(r.Repo.Excluded, func(folder string) bool { return strings.HasPrefix(path, folder+"/") }) {
				continue
			}
			text, _ := config.ReadText(abs) // One that cannot be read runs nothing that we know of.
			if s := script.Read(text); len(s.Commands)+len(s.Variables) > 0 {
				files = append(files, scriptFile{&config.File{Path: path}, s})
			}
		}
		return files
	})
}

func (u *unit) checkScriptsIn(key scriptsKey) []*hit {
	for _, file := range u.scriptsIn(key.dir) {
		for _, c := range file.Commands {
			isForOther := c.Program == "tofu" && u.Product.Name == corpus.Terraform && u.Replaces == ""
			if on := "command." + c.Name; !isForOther && len(u.rulesFor(on)) > 0 {
				u.checkRules(subject{block: u.commandBlock(file, c), on: on, locked: key.locked})
			}
		}
		for _, v := range file.Variables {
			for _, rule := range u.rulesFor("environment") {
				if slices.Contains(rule.At, v.Name) {
					syntax := &hclsyntax.Block{Type: "environment", TypeRange: file.at(v.Line), Body: bodyOf(file.setting(v))}
					u.try(u.ruleProbe(rule, subject{block: blockIn(u.module, file.File, syntax), on: syntax.Type, locked: key.locked}, v.Name))
				}
			}
		}
	}
	for _, p := range u.probes {
		u.tryOnce(p)
	}
	return u.hits
}

// tryOnce runs a probe on a block that has no variables.
func (u *unit) tryOnce(p *probe) { p.tryIn(u.static.Instances(p.block), u.add) }

// backendFlags returns, for each init in a folder's scripts, what its -backend-config flags add to the root's backend.
func (r *rootRun) backendFlags(dir string) (runs [][]*config.File) {
	if r.root.Backend == nil {
		return nil
	}
	for _, file := range r.scriptsIn(dir) {
		for _, c := range file.Commands {
			var files []*config.File
			for _, flag := range c.Flags {
				if c.Name == "init" && flag.Name == "backend-config" {
					files = append(files, r.backendFlag(file, flag))
				}
			}
			if files = slices.DeleteFunc(files, func(f *config.File) bool { return f == nil }); len(files) > 0 {
				runs = append(runs, files)
			}
		}
	}
	return runs
}

// backendFlag returns nil for a file that cannot be read, or that the root has as an environment.
func (r *rootRun) backendFlag(file scriptFile, flag script.Setting) *config.File {
	name, value, isPair := strings.Cut(flag.Value, "=")
	if isPair {
		return &config.File{Path: file.Path, Body: bodyOf(file.setting(script.Setting{Name: name, Value: value, Line: flag.Line}))}
	}
	isLoaded := func(e config.Environment) bool { return e.Name == path.Clean(name) }
	if !script.IsLiteral(name) || filepath.IsAbs(name) || slices.ContainsFunc(r.root.Backends, isLoaded) {
		return nil
	}
	return r.readHCL(filepath.Join(r.root.Dir, name))
}

// commandBlock views a command as a block whose arguments are its flags.
func (u *unit) commandBlock(file scriptFile, c script.Command) *config.Block {
	body := bodyOf()
	for _, s := range append([]script.Setting{
		{Name: "program", Value: c.Program, Line: c.Line},
		{Name: "fallback", Value: c.Fallback, Line: c.Line},
		{Name: "folder", Value: u.folderArgument(c), Line: c.Line},
	}, c.Flags...) {
		body.Attributes[s.Name] = file.setting(s)
	}
	block := blockIn(u.module, file.File, &hclsyntax.Block{Type: "command", Labels: []string{c.Name}, TypeRange: file.at(c.Line), Body: body})
	block.Type = strings.ReplaceAll(c.Name, ".", " ")
	return block
}

// folderArgument returns a command's only argument where that is a path or a root's name, and not just a word of some prose.
func (r *run) folderArgument(c script.Command) string {
	if len(c.Arguments) != 1 {
		return ""
	}
	word := c.Arguments[0]
	isNamed := func(root *config.Root) bool { return filepath.Base(root.Dir) == word }
	if word == "." || strings.Contains(word, "/") || slices.ContainsFunc(r.Repo.Roots, isNamed) {
		return word
	}
	return ""
}

func (f scriptFile) setting(s script.Setting) *hclsyntax.Attribute {
	value := cty.UnknownVal(cty.String).RefineNotNull()
	if script.IsLiteral(s.Value) {
		value = cty.StringVal(strings.ToValidUTF8(s.Value, "?"))
	}
	return argumentAt(f.at(s.Line), s.Name, &hclsyntax.LiteralValueExpr{Val: value})
}

// at stands for a line. Hits are told apart by offset, for which the line's number serves.
func (f scriptFile) at(line int) hcl.Range {
	return hcl.Range{Filename: f.Path, Start: hcl.Pos{Line: line, Column: 1, Byte: line}}
}
