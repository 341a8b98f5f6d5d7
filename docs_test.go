package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestReadmeShowsRealOutput(t *testing.T) {
	readme := read(t, "README.md")
	shown := regexp.MustCompile("(?s)```console\n\\$ tfready (.*?)\n(.*?)```").FindStringSubmatch(readme)
	t.Chdir("docs/demo")
	var output strings.Builder
	run(strings.Fields(strings.ReplaceAll(shown[1], "'", "")), newEnv(&output, &output))
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile("../../README.md", []byte(strings.Replace(readme, shown[1]+"\n"+shown[2], shown[1]+"\n"+output.String(), 1)), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(shown[2], output.String()); diff != "" {
		t.Errorf("README.md (-shown +real):\n%s", diff)
	}
}

func TestLinksInTheManualLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([\w./-]+\.md)?(?:#([\w-]+))?\)`)
	heading, dropped := regexp.MustCompile(`(?m)^#+ (.*)`), regexp.MustCompile(`[^\w -]`)
	pages, _ := filepath.Glob("docs/*.md")
	for _, page := range append(pages, "README.md", "CHANGELOG.md") {
		for _, to := range link.FindAllStringSubmatch(read(t, page), -1) {
			target := page
			if to[1] != "" {
				target = filepath.Join(filepath.Dir(page), to[1])
			}
			found := to[2] == ""
			for _, title := range heading.FindAllStringSubmatch(read(t, target), -1) {
				found = found || strings.ReplaceAll(strings.ToLower(dropped.ReplaceAllString(title[1], "")), " ", "-") == to[2]
			}
			if !found {
				t.Errorf("%s: %s has no heading %s", page, target, to[2])
			}
		}
	}
}
