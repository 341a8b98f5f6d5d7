package corpus

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"tfready/internal/parallel"
)

// Package is a repository of modules in the public registry, as its git tags
// show it. It is safe for concurrent use.
type Package struct {
	// Address is NAMESPACE/NAME/SYSTEM, in lower case.
	Address string
	// Releases are in order.
	Releases []Release

	// lines is the text after the header, sorted by folder.
	lines   *io.SectionReader
	folders parallel.Memo[string, []span]
}

// span is a fact that holds for a folder in a run of releases.
type span struct {
	first, last Release
	fact        string
}

// packages holds nil for an address that the index lacks.
var packages parallel.Memo[string, *Package]

// PackageFile is the path, within this package's folder, of the index of a NAMESPACE/NAME/SYSTEM.
func PackageFile(address string) string {
	return "modules/" + strings.ReplaceAll(strings.ToLower(address), "/", ".") + ".tsv"
}

// PackageAt returns the indexed package with a NAMESPACE/NAME/SYSTEM address, or nil.
func PackageAt(address string) *Package {
	return packages.Get(address, func() *Package { return openPackage(address) })
}

func openPackage(address string) *Package {
	file, err := data.Open(PackageFile(address))
	if err != nil {
		return nil
	}
	info, _ := file.Stat() // It is embedded.
	p, err := ReadPackage(file.(io.ReaderAt), info.Size())
	if err != nil {
		panic(fmt.Sprintf("index of %s: %v", address, err))
	}
	if len(p.Releases) == 0 {
		return PackageAt(p.Address)
	}
	return p
}

// ReadPackage opens the text of an index file. It reads the header at once, and
// each folder when it is asked for. A file without releases stands for another
// address of the package that it names.
func ReadPackage(text io.ReaderAt, size int64) (*Package, error) {
	p := &Package{}
	var err error
	p.lines, err = readHeader(text, size, func(key, value string) (err error) {
		switch key {
		case "#package":
			p.Address = value
		case "#releases":
			p.Releases, err = appendReleases(p.Releases, value)
		}
		return err
	})
	return p, err
}

// Newest returns the last release that the index knows.
func (p *Package) Newest() Release { return p.Releases[len(p.Releases)-1] }

// Module returns a folder of a release, "." for the top, or nil where the index has none.
func (p *Package) Module(folder string, release Release) *Module {
	spans := p.folders.Get(folder, func() []span { return readSpans(seek(p.lines, folder), folder) })
	var m *Module
	for _, s := range spans {
		if s.first <= release && release <= s.last {
			m = cmp.Or(m, &Module{})
			if err := m.addFact(s.fact); err != nil {
				panic(fmt.Sprintf("index of %s: %v", p.Address, err))
			}
		}
	}
	return m
}

func readSpans(lines *bufio.Reader, folder string) []span {
	var spans []span
	for {
		line, _ := lines.ReadString('\n')
		fields := strings.SplitN(strings.TrimSpace(line), "\t", 4)
		if len(fields) < 4 || fields[0] != folder {
			return spans
		}
		// The generator wrote these, and a test reads them all.
		first, _ := ParseRelease(fields[1])
		last, _ := ParseRelease(fields[2])
		spans = append(spans, span{first, last, fields[3]})
	}
}

// FormatPackage gives the text of an index file, from the modules of each release by folder.
func FormatPackage(address string, modules map[Release]map[string]*Module) string {
	var text strings.Builder
	text.WriteString("#package\t" + strings.ToLower(address) + "\n")
	releases := slices.Sorted(maps.Keys(modules))
	formatReleases(&text, "#releases", releases)

	type key struct{ folder, fact string }
	spans, latest := map[string][]*span{}, map[key]*span{}
	var previous Release
	for _, release := range releases {
		for folder, m := range modules[release] {
			for _, fact := range m.facts() {
				s := latest[key{folder, fact}]
				if s == nil || s.last != previous {
					s = &span{first: release, fact: fact}
					spans[folder], latest[key{folder, fact}] = append(spans[folder], s), s
				}
				s.last = release
			}
		}
		previous = release
	}
	for _, folder := range slices.Sorted(maps.Keys(spans)) {
		for _, s := range spans[folder] {
			fmt.Fprintf(&text, "%s\t%s\t%s\t%s\n", folder, s.first, s.last, s.fact)
		}
	}
	return text.String()
}
