package checks

import (
	"tfready/internal/config"
	"tfready/internal/target"
	"tfready/report"
)

// Rejections returns what validate rejects in one module on the target of an
// upgrade, whoever calls the module and with whatever values. source is the
// provider's, and empty for Terraform and OpenTofu.
func (c *Checker) Rejections(repo *config.Repository, m *config.Module, source string, upgrade target.Upgrade) []report.Finding {
	u := &unit{run: &run{Checker: c, Input: Input{Repo: repo}}, unitKey: unitKey{module: m, source: source, Upgrade: upgrade}}
	u.check()
	var found []report.Finding
	for _, h := range u.hits {
		// Whether Terraform looks at a provider block depends on the caller.
		certain := !h.rootOnly && (h.block.Kind != "provider" || h.evenUnused)
		if certain && h.severity == report.Blocker && (h.stage == report.StageValidate || h.stage == report.StageInit) {
			found = append(found, report.Finding{Rule: h.rule.ID, Address: h.block.Address, Subject: h.subject, Message: h.message})
		}
	}
	return found
}
