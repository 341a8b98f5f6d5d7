package checks

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"tfready/corpus"
	"tfready/internal/config"
	"tfready/internal/edit"
	"tfready/internal/parallel"
	"tfready/internal/trace"
	"tfready/report"
)

// planning is what the planners of a run share.
type planning struct {
	*run
	callers   func() map[*config.File][]caller
	workTrees parallel.Memo[string, string]
	bounds    parallel.Memo[bound, map[string]corpus.Release]

	proposals []Proposal
	// index finds a hit's proposal, and planned holds the views that have a part in one.
	index   map[hitKey]int
	planned map[view]bool
	// numbers gives each unit one from 1, which it keeps if its module is opened again.
	numbers map[unitKey]int
}

// view is a hit under one upgrade.
type view struct{ proposal, unit int }

func newPlanning(r *run) *planning {
	return &planning{
		run: r, index: map[hitKey]int{}, planned: map[view]bool{}, numbers: map[unitKey]int{},
		callers: sync.OnceValue(func() map[*config.File][]caller { return callersByFile(r.roots) }),
	}
}

// planner works out the repairs of one module's hits. It is not safe for concurrent use.
type planner struct {
	*planning
	jobs      []*planJob
	trees     map[*rootRun][]*trace.Tree
	tests     map[*config.Module]*moduleTests
	nulls     nullIndex
	lastSites knownSites
	// judged holds the verdict on each repair, since one may serve thousands of hits.
	judged map[*Repair]soundness
}

// soundness says whether a repair can be made, and if not, whether that is because it leaves the repository.
type soundness struct{ sound, foreign bool }

// planJob is a hit as some roots see it, and what was planned for it.
type planJob struct {
	root *rootRun
	hit  *hit
	// proposal is the index of the hit's, and first whether no other job has it yet.
	proposal int
	first    bool

	repair  *Repair
	foreign bool
}

// propose plans a repair for each hit of some roots. One that roots see differently has a repair only where they agree on it.
func (p *planning) propose(roots []*rootRun) {
	jobs, planners := p.divide(roots)
	parallel.Each(planners, (*planner).work)
	for _, job := range jobs {
		proposal := &p.proposals[job.proposal]
		if proposal.Foreign = proposal.Foreign || job.foreign; job.first {
			proposal.Repair = job.repair
		} else {
			proposal.Repair = agree(proposal.Repair, job.repair)
		}
	}
}

// divide lists each view that is new, and gives those of a module to a planner of their own.
func (p *planning) divide(roots []*rootRun) (jobs []*planJob, planners []*planner) {
	byModule := map[*config.Module]*planner{}
	for _, root := range roots {
		for _, h := range root.found {
			i, known := p.index[h.key()]
			if !known {
				i, p.index[h.key()] = len(p.proposals), len(p.proposals)
				p.proposals = append(p.proposals, Proposal{Rule: h.rule.ID, Subject: h.subject, File: h.at.Filename, Line: h.at.Start.Line, root: root.position})
			}
			if proposal := &p.proposals[i]; root.position <= proposal.root {
				proposal.Module, proposal.Address, proposal.Severity, proposal.root = h.block.Module.Path, h.block.Address, h.severity, root.position
			}
			v := view{proposal: i}
			if h.proposal = i; h.cause.unit != nil {
				v.unit = p.number(h.cause.unit)
			}
			if p.planned[v] {
				continue
			}
			m := h.block.Module
			if byModule[m] == nil {
				byModule[m] = &planner{planning: p}
				planners = append(planners, byModule[m])
			}
			job := &planJob{root: root, hit: h.hit, proposal: i, first: !known}
			p.planned[v], jobs, byModule[m].jobs = true, append(jobs, job), append(byModule[m].jobs, job)
		}
	}
	return jobs, planners
}

func (p *planning) number(u *unit) int {
	if u.number == 0 {
		u.number = cmp.Or(p.numbers[u.unitKey], len(p.numbers)+1)
		p.numbers[u.unitKey] = u.number
	}
	return u.number
}

func (p *planner) work() {
	p.trees, p.tests, p.judged = map[*rootRun][]*trace.Tree{}, map[*config.Module]*moduleTests{}, map[*Repair]soundness{}
	for _, job := range p.jobs {
		job.repair, job.foreign = p.plan(job.root, job.hit)
	}
}

func agree(a, b *Repair) *Repair {
	if a == nil || b == nil || a != b && !slices.Equal(a.Edits, b.Edits) {
		return nil
	}
	if a.Prepare {
		return b
	}
	return a
}

// plan returns a hit's repair, or else whether the one that it has lies outside the repository.
func (p *planner) plan(root *rootRun, h *hit) (repair *Repair, foreign bool) {
	fix := h.fixer
	// What Terragrunt writes is a template, in which an edit of the code may mean something else.
	if fix == nil && h.cause.unit != nil && !isTerragrunts(h.block) {
		fix = (*fixing).fromCorpus
	}
	if fix == nil || h.block.Module.Installed {
		return nil, false
	}
	repair = fix(&fixing{planner: p, Editor: edit.Editor{Repo: p.Repo}, cause: h.cause, hit: h, root: root})
	verdict, done := p.judged[repair]
	if !done && repair != nil {
		verdict.foreign = !p.mayEdit(root.root, repair.Edits)
		verdict.sound = !verdict.foreign && repair.IsSound()
		p.judged[repair] = verdict
	}
	if !verdict.sound {
		return nil, verdict.foreign
	}
	return repair, false
}

// mayEdit reports whether edits stay in the root's own repository, and out of what tools manage.
// Without a git work tree, the repository is the working directory and the paths that were asked for.
func (p *planner) mayEdit(root *config.Root, edits []report.Edit) bool {
	top := p.workTree(root.Dir)
	for i, e := range edits {
		if i > 0 && e.File == edits[i-1].File {
			continue
		}
		dir := filepath.Dir(p.Repo.Abs(e.File))
		if slices.ContainsFunc(strings.Split(e.File, "/"), config.IsToolFolder) || p.workTree(dir) != top || top == "" && !p.Repo.Encloses(dir) {
			return false
		}
	}
	return true
}

func (p *planner) workTree(dir string) string {
	return p.workTrees.Get(dir, func() string { return config.WorkTreeBy(dir, p.workTree) })
}
