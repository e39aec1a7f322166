package xcode

import (
	"slices"

	"github.com/tidwall/gjson"
)

// readingTools are the tools of Xcode 26.3 to 27 that change neither a project nor a device. Xcode declares no
// read-only hints, so this list is our own, and any other tool counts as writing. Building, testing and previews are
// excluded, since they run the project's code. XcodeOpenWorkspace is included, since no other tool works until it has
// been called.
var readingTools = []string{
	"DocumentationSearch", "GetBuildLog", "GetConsoleOutput", "GetCrashIssueLogs", "GetFieldPerformanceIssueLogs",
	"GetFileCompilerFlags", "GetTargetBuildSettings", "GetTestList", "GetTopCrashIssues", "GetTopFieldPerformanceIssues",
	"StringCatalogContext", "StringCatalogRead", "XcodeGetCurrentFile", "XcodeGlob", "XcodeGrep", "XcodeLS",
	"XcodeListNavigatorIssues", "XcodeListRunDestinations", "XcodeListSchemes", "XcodeListTargets", "XcodeListTemplates",
	"XcodeListTestPlans", "XcodeListWindows", "XcodeListWorkspaces", "XcodeRead", "XcodeRefreshCodeIssuesInFile",
	openWorkspaceTool,
}

// withReadOnlyHint declares that one of the [readingTools] only reads, unless Xcode gives a hint of its own.
func withReadOnlyHint(definition []byte) []byte {
	const hint = "annotations.readOnlyHint"
	if gjson.GetBytes(definition, hint).Exists() || !slices.Contains(readingTools, gjson.GetBytes(definition, "name").Str) {
		return definition
	}
	return with(definition, hint, []byte("true"))
}
