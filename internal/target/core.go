package target

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tfready/corpus"
	"tfready/internal/config"
)

// Core is what only an upgrade of Terraform or OpenTofu has.
type Core struct {
	// Asked is whether the product is worth a deeper look: it is named, or moves, or is pinned in a run that names nothing.
	Asked bool
	// Least is set where the target is a guess from required_version: it is the oldest release that may be running.
	Least corpus.Release
	// Replaces names the other product, on a move from one to the other. The two
	// number their releases apart, so From is then zero and every change of the target's counts.
	Replaces string
	// Replaced is then the oldest release of the other product that may be running.
	Replaced corpus.Release
}

func (r *Resolver) resolveCore(s *Selection, root *config.Root, old *Selection) {
	pinned := r.pinsOf(root.Dir)
	current := r.currentProduct(root, pinned, old)
	switch {
	case r.To[corpus.Terraform] != 0:
		s.Name = corpus.Terraform
	case r.To[corpus.OpenTofu] != 0:
		s.Name = corpus.OpenTofu
	case old.Product != nil && r.From[current] == 0:
		s.Name = productOf(root, pinned, current)
	default:
		s.Name = current
	}
	if s.Name != current {
		s.Replaces = current
	}
	s.Product = r.named(s.Name)
	r.choose(s, root, pinned[s.Name], old)
	r.weighCore(s, old)
	if s.Replaces != "" && s.From == 0 {
		running := cmp.Or(r.From[current], old.To, pinned[current].release)
		s.FromOrigin = strings.TrimSpace("replaces " + current + " " + running.String())
		s.Replaced = cmp.Or(running, max(s.Floor, oldest(r.named(current))))
	}
	if s.IgnoresRequiredVersion() {
		s.Conflicts = slices.DeleteFunc(s.Conflicts, func(c config.Constraint) bool { return !c.Block.File.IsTofu() })
	}
}

// IgnoresRequiredVersion reports whether the target ignores required_version in the files that Terraform reads too.
func (s *Selection) IgnoresRequiredVersion() bool {
	return s.Source == "" && s.Name == corpus.OpenTofu && s.To >= corpus.NewRelease(1, 12, 0)
}

// weighCore says how sure the target is.
func (r *Resolver) weighCore(s, old *Selection) {
	s.Floor = r.floor(s)
	if s.To == 0 && old.Product == s.Product && old.Floor != 0 && old.Floor < s.Floor {
		s.From, s.FromOrigin = old.Floor, "oldest that the constraints allow at "+r.ref
		s.To, s.ToOrigin = s.Floor, "oldest that the constraints allow"
	}
	if s.To != 0 && !s.Named && !s.Locked && r.From[s.Name] == 0 {
		s.Least = cmp.Or(s.Floor, s.To)
	}
	s.Asked = s.To != 0 && (s.Named || s.From != s.To || s.Locked && len(r.To) == 0)
}

func (r *Resolver) floor(s *Selection) corpus.Release {
	all := joined{product: s.Product}
	var seen []string
	for _, c := range s.Constraints {
		if allowed, err := r.allowed(c.Text, false); err == nil && !slices.Contains(seen, c.Text) {
			all.terms, seen = append(all.terms, allowed), append(seen, c.Text)
		}
	}
	if len(all.terms) == 0 {
		return 0
	}
	// Any other release that they admit comes after one of these.
	if first := oldest(s.Product); all.has(first) {
		return first
	}
	return all.lowestMentioned()
}

// currentProduct says which of the two runs a root before the upgrade.
func (r *Resolver) currentProduct(root *config.Root, pinned pins, old *Selection) string {
	switch terraform, tofu := r.From[corpus.Terraform] != 0, r.From[corpus.OpenTofu] != 0; {
	case terraform && (!tofu || r.To[corpus.OpenTofu] == 0):
		return corpus.Terraform
	case tofu:
		return corpus.OpenTofu
	case old.Product != nil:
		return old.Name
	case len(pinned) > 1 && r.To[corpus.OpenTofu] != 0:
		return corpus.OpenTofu
	}
	return productOf(root, pinned, corpus.Terraform)
}

// productOf goes by the version files, and then by what only one of the two writes or reads.
func productOf(root *config.Root, pinned pins, otherwise string) string {
	for _, name := range []string{corpus.Terraform, corpus.OpenTofu} {
		if pinned[name].release != 0 {
			return name
		}
	}
	isTofuLock := root.Lock != nil && bytes.Contains(root.Lock.Src, []byte(`provider "registry.opentofu.org/`))
	encrypts := slices.ContainsFunc(root.Terraform, func(b *config.Block) bool { return config.FirstBlock(b.Body, "encryption") != nil })
	if isTofuLock || encrypts || slices.ContainsFunc(root.Files, (*config.File).IsTofu) {
		return corpus.OpenTofu
	}
	return otherwise
}

// pins holds the releases that the version files of one folder fix, by product.
type pins map[string]pin

// pinsOf finds the nearest version files in or above a folder, within its git work tree.
func (r *Resolver) pinsOf(dir string) pins {
	return r.pins.Get(dir, func() pins { return r.findPins(dir) })
}

func (r *Resolver) findPins(dir string) pins {
	found := pins{}
	top := dir == filepath.Dir(dir)
	for _, name := range r.namesIn(dir) {
		if name == ".git" {
			top = true
		} else {
			r.readPins(filepath.Join(dir, name), found)
		}
	}
	if len(found) == 0 && !top {
		found = r.pinsOf(filepath.Dir(dir))
	}
	return found
}

var versionFiles = []string{".terraform-version", ".opentofu-version", ".tool-versions", "mise.toml", ".mise.toml"}

// namesIn lists the version files in a folder, and .git if it is there.
func (r *Resolver) namesIn(dir string) []string {
	exists := func(name string) bool {
		info, err := os.Stat(filepath.Join(dir, name))
		return err == nil && (name == ".git" || info.Mode().IsRegular())
	}
	m := r.repo.Module(r.repo.Rel(dir))
	var names []string
	for _, name := range append(slices.Clip(versionFiles), ".git") {
		if (m == nil || m.MayHold(name)) && exists(name) {
			names = append(names, name)
		}
	}
	return names
}

// readPins reads a bare version, asdf's `terraform 1.9.8` or mise's `terraform = "1.9.8"`.
func (r *Resolver) readPins(file string, found pins) {
	text, _ := config.ReadText(file) // One that cannot be read pins nothing.
	for line := range strings.Lines(text) {
		fields := strings.FieldsFunc(line, func(c rune) bool { return strings.ContainsRune(" \t\r\n=\"'", c) })
		if tool, isOwn := strings.CutSuffix(filepath.Base(file), "-version"); isOwn {
			fields = append([]string{tool[1:]}, fields...)
		}
		if len(fields) < 2 || fields[0] != corpus.Terraform && fields[0] != corpus.OpenTofu || fields[1] == "latest" {
			continue
		}
		if release, ok := parseRelease(corpus.Named(fields[0]), fields[1]); ok && found[fields[0]].release == 0 {
			found[fields[0]] = pin{release, r.repo.Rel(file)}
		}
	}
}
