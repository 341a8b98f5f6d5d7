package corpus

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// eachProduct runs a test on the parsed declarations of every built-in product.
func eachProduct(t *testing.T, test func(*testing.T, *Product, Declarations)) {
	for _, name := range Names() {
		t.Run(name, func(t *testing.T) {
			all, err := Named(name).All()
			if err != nil {
				t.Fatal(err)
			}
			test(t, Named(name), all)
		})
	}
}

func compareListed(t *testing.T, e *entry, rule *Rule) {
	t.Helper()
	listed := e.listed()
	if !slices.Equal(listed.At, rule.At) || !slices.Equal(listed.Reads, rule.Reads) || len(listed.Words) > 0 != (rule.Values != nil) {
		t.Errorf("%s is listed at %q and %q", rule.ID, listed.At, listed.Reads)
	}
	for _, word := range rule.Listed().Words {
		if !slices.Contains(listed.Words, word) {
			t.Errorf("%s is listed without the spelling %q", rule.ID, word)
		}
	}
	var got, want string
	if when := listed.When(); when != nil {
		_, text, _ := strings.Cut(e.argument("when"), "=")
		got = string(when.Range().SliceBytes([]byte(text)))
	}
	if rule.When != nil {
		want = string(rule.When.Range().SliceBytes([]byte(e.text)))
	}
	if got != want {
		t.Errorf("%s is listed with the match %q, not %q", rule.ID, got, want)
	}
}

func TestIndexAgreesWithFullParse(t *testing.T) {
	outline := func(r Rule) Rule {
		return Rule{ID: r.ID, Selector: Selector{On: r.On}, Release: r.Release, FixedIn: r.FixedIn, Severity: r.Severity, Standing: r.Standing}
	}
	eachProduct(t, func(t *testing.T, product *Product, all Declarations) {
		var outlines, want []Rule
		var indexed Declarations
		for _, e := range product.entries() {
			parsed := e.parse()
			indexed.Rules, indexed.Remedies = append(indexed.Rules, parsed.Rules...), append(indexed.Remedies, parsed.Remedies...)
			got := outline(*e.outline())
			got.ID, got.On = e.id, e.On
			outlines = append(outlines, got)
			for _, rule := range parsed.Rules {
				want = append(want, outline(*rule))
				compareListed(t, e, rule)
			}
			for _, remedy := range parsed.Remedies {
				want = append(want, Rule{Selector: Selector{On: remedy.On}})
			}
		}
		if diff := cmp.Diff(want, outlines); diff != "" {
			t.Errorf("outlines (-parsed +indexed):\n%s", diff)
		}
		// The index cuts a declaration at its examples, so whatever follows them is lost.
		if diff := cmp.Diff(all, indexed,
			cmpopts.IgnoreFields(Rule{}, "Failing", "Passing"), cmpopts.IgnoreFields(Remedy{}, "Failing"),
			cmpopts.IgnoreFields(Fix{}, "Map", "Set"),
			cmp.Comparer(func(a, b hclsyntax.Expression) bool { return (a == nil) == (b == nil) }),
		); diff != "" {
			t.Errorf("declarations (-whole file +indexed):\n%s", diff)
		}
	})
}

func TestRulesAreComplete(t *testing.T) {
	seen := map[string]bool{}
	eachProduct(t, func(t *testing.T, product *Product, all Declarations) {
		id := regexp.MustCompile(`^` + product.Name + `(\d+(\.\d+)?)?/[a-z0-9]+([-.][a-z0-9]+)*$`)
		for _, rule := range all.Rules {
			isKnown := func(release Release) bool {
				return release == 0 || release < product.Releases[0] || release > slices.Max(product.Releases) || slices.Contains(product.Releases, release)
			}
			for fault, found := range map[string]bool{
				"the ID is taken":                         seen[rule.ID],
				"the ID is not PRODUCT[MAJOR]/some-words": !id.MatchString(rule.ID),
				"the source is not a link":                !strings.HasPrefix(rule.Source, "https://"),
				"there is no evidence":                    rule.Evidence == "",
				"the title ends in a full stop":           strings.HasSuffix(rule.Title, "."),
				"the failing example wants nothing":       len(Example(product, rule.Failing).Want) == 0,
				"there is no passing example":             rule.Passing == "",
				"the passing example wants a finding":     len(Example(product, rule.Passing).Want) > 0,
				"a blocker rests on maybe()":              rule.Severity == "blocker" && calls(rule.When, "maybe"),
				"fixed_in is not after release":           rule.FixedIn != 0 && rule.FixedIn <= rule.Release,
				"it names a release that never was":       !isKnown(rule.Release) || !isKnown(rule.FixedIn),
			} {
				if found {
					t.Errorf("%s: %s", rule.ID, fault)
				}
			}
			seen[rule.ID] = true
		}
	})
}

func calls(expr hclsyntax.Expression, function string) bool {
	found := false
	if expr != nil {
		_ = hclsyntax.VisitAll(expr, func(node hclsyntax.Node) hcl.Diagnostics {
			call, isCall := node.(*hclsyntax.FunctionCallExpr)
			found = found || isCall && call.Name == function
			return nil
		})
	}
	return found
}

// changedIn returns the last release that brought a member a kind of change, as
// a remedy names it, or any kind where it is empty.
func changedIn(member *Member, kind string) Release {
	var release Release
	if member == nil {
		return release
	}
	var was Shape
	for _, revision := range member.History {
		is := revision.Shape
		stays := was.Exists() && is.Exists()
		kinds := map[string]bool{
			"removed":    !is.Exists(),
			"deprecated": is.Deprecated && !was.Deprecated,
			"required":   is.Required && !was.Required && (was.Exists() || !member.original),
			"read-only":  stays && is.ReadOnly && !was.ReadOnly,
			"retyped": stays && (is.Form != was.Form || is.Collection != was.Collection || is.Kind != was.Kind ||
				is.MaxItems != was.MaxItems || is.MinItems > was.MinItems),
		}
		for name, happened := range kinds {
			if happened && (kind == "" || kind == name) {
				release = revision.Release
			}
		}
		was = is
	}
	return release
}

func find(product *Product, typeName, at string) *Member {
	if at == "" {
		return product.Type(typeName, false)
	}
	return product.Type(typeName, false).Find(at)
}

func TestRemediesNameRealChanges(t *testing.T) {
	eachProduct(t, func(t *testing.T, product *Product, all Declarations) {
		typeNames := product.TypeNames()
		for _, remedy := range all.Remedies {
			paths := remedy.At
			if len(paths) == 0 {
				paths = []string{""}
			}
			used := map[string]bool{}
			for _, on := range remedy.On {
				for _, typeName := range typeNames {
					if !(Selector{On: []string{on}}).Selects(typeName) {
						continue
					}
					for _, at := range paths {
						if release := changedIn(find(product, typeName, at), remedy.Change); release != 0 {
							used[on], used[at] = true, true
							checkFixes(t, product, typeName, at, release, remedy)
						}
					}
				}
			}
			for _, name := range slices.Concat(remedy.On, remedy.At) {
				if !used[name] {
					t.Errorf("the remedy on %s at %s: no generated %s change matches %s", remedy.On[0], paths[0], remedy.Change, name)
				}
			}
		}
	})
}

// checkFixes can only doubt a successor that has changed: the corpus omits the others.
func checkFixes(t *testing.T, product *Product, typeName, at string, release Release, remedy *Remedy) {
	t.Helper()
	if remedy.Hint == "" && len(remedy.Fixes) == 0 {
		t.Errorf("%s %s: the remedy has neither a hint nor a fix", typeName, at)
	}
	for _, fix := range remedy.Fixes {
		successor := fix.Move
		if fix.Rename != "" {
			successor = at[:strings.LastIndex(at, ".")+1] + fix.Rename
		}
		if successor == "" || at == "" {
			continue
		}
		if successor == at || !hclsyntax.ValidIdentifier(path.Ext("." + successor)[1:]) || strings.Contains(fix.Rename, ".") {
			t.Errorf("%s %s: %q cannot succeed it", typeName, at, successor)
		}
		if next := find(product, typeName, successor); next != nil && !next.At(release).Shape.Exists() && !next.At(slices.Max(product.Releases)).Shape.Exists() {
			t.Errorf("%s %s: its successor %s is in neither %s nor the newest release", typeName, at, successor, release)
		}
	}
}

func TestGuidesNameWhatExists(t *testing.T) {
	ids := map[string]bool{}
	eachProduct(t, func(_ *testing.T, _ *Product, all Declarations) {
		for _, rule := range all.Rules {
			ids[rule.ID] = true
		}
	})
	eachProduct(t, func(t *testing.T, product *Product, _ Declarations) {
		guides, err := product.Guides()
		if err != nil {
			t.Fatal(err)
		}
		for _, guide := range guides {
			for _, entry := range guide.Entries {
				if len(entry.Rules) == 0 && len(entry.Changes) == 0 && entry.Unseen == "" {
					t.Errorf("guide %s, %q: nothing accounts for it", guide.Name, entry.Title)
				}
				for _, id := range entry.Rules {
					if !ids[id] {
						t.Errorf("guide %s, %q: there is no rule %s", guide.Name, entry.Title, id)
					}
				}
				for _, change := range entry.Changes {
					typeName, at, _ := strings.Cut(change, " ")
					if member := find(product, typeName, at); member == nil || member.original && len(member.History) == 1 && !member.History[0].Shape.Deprecated {
						t.Errorf("guide %s, %q: the generated data has no change to %s", guide.Name, entry.Title, change)
					}
				}
			}
		}
	})
}
