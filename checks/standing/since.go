package standing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tfready/internal/config"
	"tfready/internal/trace"
	"tfready/report"
)

// Stale is a write-only argument that changed while its version did not, which Terraform does not notice.
type Stale struct {
	Hit
	Rule, Path string
}

// Stale compares a resource's instances with those of its block at an earlier
// commit, which is nil where there was none. It calls compared only where the block may set a write-only argument.
func (c Subject) Stale(compared func() (earlier *config.Block, now, then []trace.Body)) (found []Stale) {
	for _, path := range c.writeOnlyPaths() {
		version := c.version(path)
		if version == "" || !writes(c.Block.Body, path) {
			continue
		}
		earlier, nowInstances, thenInstances := compared()
		current, previous := settings(path, nowInstances...), settings(path, thenInstances...)
		if len(previous) != len(current) {
			continue // Instances came or went, so they cannot be paired.
		}
		for i, now := range current {
			then := previous[i]
			nowVersion, _ := now.Holder.Value(version)
			thenVersion, _ := then.Holder.Value(version)
			changed := expression(c.Block, now) != expression(earlier, then)
			if now.Value.IsWhollyKnown() && then.Value.IsWhollyKnown() {
				changed = !now.Value.RawEquals(then.Value)
			}
			if changed && nowVersion.IsWhollyKnown() && !nowVersion.IsNull() && nowVersion.RawEquals(thenVersion) {
				at, _ := now.Holder.Locate(now.Name)
				found = append(found, Stale{Rule: ruleStaleVersion, Path: path, Hit: Hit{Severity: report.Risk, Stage: report.StageApply, At: at,
					Message: fmt.Sprintf("%s changed but %s did not, so Terraform will not send the new value. Raise %[2]s if the secret is a new one.", path, version)}})
			}
		}
	}
	return found
}

// expression returns the source of a setting's expression, without its layout and comments.
func expression(block *config.Block, s Setting) string {
	if s.Holder.Syntax == nil || s.Holder.Syntax.Attributes[s.Name] == nil {
		return ""
	}
	at := s.Holder.Syntax.Attributes[s.Name].Expr.Range()
	i := slices.IndexFunc(block.Module.Files, func(f *config.File) bool { return f.Path == at.Filename })
	if i < 0 {
		return ""
	}
	tokens, _ := hclsyntax.LexExpression(at.SliceBytes(block.Module.Files[i].Src), "", hcl.InitialPos) // It has been parsed.
	var text strings.Builder
	for _, token := range tokens {
		if token.Type != hclsyntax.TokenComment && token.Type != hclsyntax.TokenNewline {
			text.Write(token.Bytes)
		}
	}
	return text.String()
}
