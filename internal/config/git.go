package config

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Checkout writes the Terraform files of a git ref to a scratch folder, and
// returns the folder in it that stands for dir. The work tree and its index
// stay as they are. Call remove once the files are no longer needed.
func Checkout(dir, ref string) (copyOfDir string, remove func(), err error) {
	scratch, err := os.MkdirTemp("", "tfready-")
	if err != nil {
		return "", nil, err
	}
	remove = func() { _ = os.RemoveAll(scratch) }
	git := func(stdin []byte, args ...string) []byte {
		if err != nil {
			return nil
		}
		var stderr bytes.Buffer
		command := exec.Command("git", args...)
		command.Dir, command.Stdin, command.Stderr = dir, bytes.NewReader(stdin), &stderr
		command.Env = append(os.Environ(), "GIT_INDEX_FILE="+filepath.Join(scratch, "index"))
		out, failed := command.Output()
		if failed != nil {
			err = fmt.Errorf("git %s: %s (%w)", args[0], strings.TrimSpace(stderr.String()), failed)
		}
		return out
	}
	top, prefix, _ := strings.Cut(string(git(nil, "rev-parse", "--show-toplevel", "--show-prefix")), "\n")
	dir = top
	git(nil, "read-tree", "--end-of-options", ref)
	names := git(nil, "ls-files", "-z", "--", "*.tf", "*.tf.json", "*.tofu", "*.tofu.json", "*.tfvars", "*.tfvars.json", "*.hcl",
		"*-version", "*.tool-versions", "*mise.toml")
	tree := filepath.Join(scratch, "tree")
	git(names, "checkout-index", "--prefix="+tree+"/", "-z", "--stdin")
	copyOfDir = filepath.Join(tree, strings.TrimSuffix(prefix, "\n"))
	if err == nil {
		err = os.MkdirAll(copyOfDir, 0o700)
	}
	if err != nil {
		remove()
		return "", nil, err
	}
	return copyOfDir, remove, nil
}

// MayBeInGit reports false where git would find no repository for a folder, which spares starting it.
func MayBeInGit(dir string) bool {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	return err != nil || WorkTree(dir) != "" || os.Getenv("GIT_DIR") != ""
}

// Commit returns the commit that is checked out in a folder, or nothing.
func Commit(dir string) string {
	if !MayBeInGit(dir) {
		return ""
	}
	command := exec.Command("git", "rev-parse", "--verify", "--quiet", "HEAD")
	command.Dir = dir
	out, _ := command.Output()
	return strings.TrimSpace(string(out))
}
