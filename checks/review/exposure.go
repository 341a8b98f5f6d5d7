package review

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"tfready/internal/config"
	"tfready/report"
)

// Exposure is a way in which others can get at a local state file.
type Exposure struct {
	// File is as reports show it.
	File string
	// Problem follows the file's name, and Remedy is a sentence.
	Problem, Remedy string
}

// Exposures looks at the permissions and the git status of the file at a path,
// which reports show as name.
func Exposures(path, name string) []Exposure {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	var found []Exposure
	if runtime.GOOS != "windows" && info.Mode().Perm()&0o044 != 0 {
		found = append(found, Exposure{name, "can be read by other users of this machine", "Run chmod 600 on it."})
	}
	if !config.MayBeInGit(filepath.Dir(path)) {
		return found
	}
	const no = 1 // Any other failure means that there is no git, or no repository.
	switch {
	case gitStatus(path, "--literal-pathspecs", "ls-files", "--error-unmatch") == 0:
		found = append(found, Exposure{name, "is tracked by git", "Run git rm --cached on it, ignore *.tfstate*, and change each secret that was ever committed."})
	case gitStatus(path, "check-ignore", "--quiet") == no:
		found = append(found, Exposure{name, "is not ignored by git", "Add it to .gitignore."})
	}
	return found
}

// gitStatus runs a git command on a file, and returns its exit status, or -1.
func gitStatus(path string, command ...string) int {
	// A repository's own settings could name a program to run as the monitor.
	args := append([]string{"-c", "core.fsmonitor=false", "-C", filepath.Dir(path)}, command...)
	err := exec.Command("git", append(args, "--", "./"+filepath.Base(path))...).Run()
	if exit, exited := errors.AsType[*exec.ExitError](err); exited {
		return exit.ExitCode()
	}
	if err != nil {
		return -1
	}
	return 0
}

// reportExposures gives each exposed file one finding, at the first of the
// secrets that have been reported.
func (s *reviewer) reportExposures(exposures []Exposure) {
	secrets := s.Findings
	for len(exposures) > 0 {
		file := exposures[0].File
		var problems, remedies []string
		for ; len(exposures) > 0 && exposures[0].File == file; exposures = exposures[1:] {
			problems, remedies = append(problems, exposures[0].Problem), append(remedies, exposures[0].Remedy)
		}
		f := s.add(ruleExposed, report.Advice, "", "", 1, "")
		f.File, f.Subject = file, file
		stake := "A state holds every value that Terraform manages."
		if file != s.file {
			stake = "It may keep secrets that the current state no longer has."
		}
		if len(secrets) > 0 {
			stake = "The state holds clear-text secrets, from " + counted(len(secrets), "block") + "."
			f.Severity, f.Address = report.Risk, secrets[0].Address
		}
		for _, secret := range secrets {
			f.Trail = append(f.Trail, s.step(secret.Address, secret.Line, secret.Address))
		}
		f.Message = sentences(file, listed(problems)+".", stake, sentences(remedies...))
	}
}
