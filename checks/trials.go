package checks

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/parallel"
	"tfready/internal/trace"
)

// book holds, by type, what the corpus has for one upgrade.
type book struct {
	rules  parallel.Memo[string, []*corpus.Listed]
	trials parallel.Memo[string, []trial]
}

func (u *unit) book() *book {
	if u.opened == nil {
		u.opened = u.books.Get(u.Upgrade, func() *book { return &book{} })
	}
	return u.opened
}

func (u *unit) rulesFor(typeName string) []*corpus.Listed {
	return u.book().rules.Get(typeName, func() []*corpus.Listed { return u.Product.Rules(typeName, u.From, u.To) })
}

// trial is a rule and one of its paths, for one type.
type trial struct {
	rule *corpus.Listed
	path string
	// A block that writes none of needs gives what an empty one gives, which is
	// no finding. Most rules are settled so for most blocks, with nothing evaluated.
	needs []string
	// always is set where that does not hold.
	always bool
}

func (t *trial) concerns(body *hclsyntax.Body) bool {
	return t.always || slices.ContainsFunc(t.needs, func(name string) bool {
		return body.Attributes[name] != nil || config.FirstBlock(body, name) != nil
	})
}

// trialsFor lists what to try on a block, worked out once for its type.
func (u *unit) trialsFor(s subject) []trial {
	key := s.on
	if s.typeName != "" {
		key += " " + s.typeName
	}
	return u.book().trials.Get(key, func() []trial { return u.newTrials(s) })
}

func (u *unit) newTrials(s subject) []trial {
	var trials []trial
	for _, rule := range u.rulesFor(s.on) {
		paths := rule.At
		if len(paths) == 0 && len(rule.Reads) == 0 {
			paths = []string{""}
		}
		for _, path := range paths {
			trials = append(trials, u.newTrial(rule, s, path))
		}
	}
	return trials
}

// newTrial tries a rule on an empty block, to learn which names it asks for.
func (u *unit) newTrial(rule *corpus.Listed, s subject, path string) trial {
	first, _, nested := strings.Cut(path, ".")
	t := trial{rule: rule, path: path, needs: []string{first}, always: s.on != s.block.Type || s.block.Provider.Source == ""}
	if t.always || nested {
		return t
	}
	empty := *s.block
	empty.Body, s.block = &hclsyntax.Body{}, &empty
	body, facts := trace.Body{Context: u.static.Context(), Syntax: empty.Body}, &facts{unit: u, subject: s, path: path}
	match := &trace.Match{Resource: body, Self: body, Name: path, Facts: facts}
	o, fires := facts.fires(rule, match)
	t.needs = slices.Concat(t.needs, match.Asked, facts.asked)
	t.always = fires || o.unknown || slices.Contains(t.needs, trace.Anything)
	return t
}
