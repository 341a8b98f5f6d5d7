package waiver

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/internal/config"
	"tfready/internal/parallel"
	"tfready/report"
)

const marker = "tfready:ignore"

// Inline returns the waivers in a repository's comments, and a note for each
// comment that is not a valid one. Those in downloaded modules do not count:
// their authors do not decide for the team that calls them.
func Inline(repo *config.Repository) (waivers []Waiver, notes []report.Note) {
	for _, written := range parallel.Map(slices.Collect(repo.Files()), comments) {
		for _, w := range written {
			if err := w.Validate(); err != nil {
				notes = append(notes, report.Note{Text: fmt.Sprintf("%s:%d: this %s has no effect: %s.", w.File, w.Line, marker, err)})
			} else {
				waivers = append(waivers, w)
			}
		}
	}
	slices.SortStableFunc(waivers, func(a, b Waiver) int { return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line) })
	return waivers, notes
}

// comments reads each "tfready:ignore RULE[,RULE] [expires=DATE] REASON" of a file.
func comments(file *config.File) []Waiver {
	if file.JSON || !bytes.Contains(file.Src, []byte(marker)) || strings.Contains("/"+file.Path, "/.terraform/") {
		return nil
	}
	file.Open()
	defer file.Close()
	if file.Problem != nil {
		return nil
	}
	tokens, _ := hclsyntax.LexConfig(file.Src, file.Path, hcl.InitialPos) // The file has parsed.
	ends := itemEnds(file.Body)
	var waivers []Waiver
	// Those from placed on stand on lines of their own, and wait for the code below them.
	placed, codeLine := 0, 0
	place := func(pending []Waiver, line int) {
		for i := range pending {
			pending[i].first, pending[i].last = line, max(line, ends[line])
		}
	}
	for _, token := range tokens {
		switch line := token.Range.Start.Line; token.Type {
		case hclsyntax.TokenNewline:
		case hclsyntax.TokenComment:
			waivers = append(waivers, parseComment(token)...)
			if line == codeLine {
				place(waivers[placed:], line)
				placed = len(waivers)
			}
		default:
			place(waivers[placed:], line)
			placed, codeLine = len(waivers), line
		}
	}
	return waivers
}

func parseComment(token hclsyntax.Token) []Waiver {
	text := string(token.Bytes)
	if inner, isBlock := strings.CutPrefix(text, "/*"); isBlock {
		text = strings.TrimSuffix(inner, "*/")
	}
	words := strings.Fields(strings.TrimLeft(text, "#/* \t\r\n"))
	if len(words) == 0 || !strings.HasPrefix(words[0], marker) {
		return nil
	}
	var w Waiver
	w.File, w.Line = token.Range.Filename, token.Range.Start.Line
	rules := words[0]
	if words = words[1:]; rules == marker && len(words) > 0 {
		for rules, words = words[0], words[1:]; strings.HasSuffix(rules, ",") && len(words) > 0; words = words[1:] {
			rules += words[0]
		}
	} else {
		rules = ""
	}
	var reason []string
	for _, word := range words {
		if date, ok := strings.CutPrefix(word, "expires="); ok {
			w.Expires = cmp.Or(date, word)
		} else {
			reason = append(reason, word)
		}
	}
	w.Reason = strings.TrimLeft(strings.Join(reason, " "), "-: ")
	var waivers []Waiver
	for w.Rule = range strings.SplitSeq(strings.TrimSuffix(rules, ":"), ",") {
		waivers = append(waivers, w)
	}
	return waivers
}

// itemEnds gives, by its first line, the last line of each block, argument and entry of a map.
func itemEnds(body *hclsyntax.Body) map[int]int {
	ends := map[int]int{}
	add := func(r hcl.Range) { ends[r.Start.Line] = max(ends[r.Start.Line], r.End.Line) }
	_ = hclsyntax.VisitAll(body, func(node hclsyntax.Node) hcl.Diagnostics {
		switch node.(type) {
		case *hclsyntax.Block, *hclsyntax.Attribute, *hclsyntax.ObjectConsExpr, *hclsyntax.TupleConsExpr:
			add(node.Range())
		}
		return nil
	})
	return ends
}
