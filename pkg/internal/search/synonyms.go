package search

import (
	"strings"
	"sync"
)

// vocabulary is the everyday language of software, and has no rule for any one tool. On each line, the
// words before a colon stand for each other; those after it stand for them too, but not the reverse.
// A phrase is written as one word.
const vocabulary = `
create new make add: generate spawn scaffold setup insert
add insert append attach: put include
delete remove destroy rm erase: drop discard trash rid wipe kill detach uninstall purge
clear reset clean: wipe empty purge flush erase discard
get read retrieve fetch: show view display see inspect check print look tell examine dump cat
list ls enumerate: show browse display see available exist
find search query: lookup locate look grep discover seek lookfor
update modify edit change set: alter adjust tweak patch configure replace assign fix rewrite
select selection: highlight pick choose
project workspace:
scene: level
switch change set: select choose pick swap different another instead
move mv rename: relocate
copy duplicate clone cp: replicate
run execute invoke call: trigger evaluate eval perform try
run start launch: begin boot play
start enable activate: turnon switchon begin resume
stop end close terminate: quit exit kill halt finish abort cancel shutdown leave
stop disable deactivate: turnoff switchoff
close unload:
open load:
save write store: persist export
install add: deploy
send post: submit publish
build compile: rebuild recompile
refresh reload: reimport sync rescan
instantiate instance spawn: place
screenshot snapshot capture image: picture photo screengrab screencap looklike
render draw preview: looklike
directory folder dir: mkdir subfolder
error issue problem diagnostic: warning lint bug failure fail wrong
log output console: print message
setting configuration config option preference:
state status:
info information data detail: metadata
property field attribute: value
statistics stats metrics: usage
performance profiler: slow perf
memory: ram heap leak garbage
package dependency library: plugin
documentation docs: manual reference guide api
translation localization locale language: translate localize localise i18n
language locale translation: english spanish french german italian portuguese russian chinese japanese korean
code script source: program snippet class
method function:
text content: line string
position rotation scale transform: rotate resize
crash: exception
application app:
project: app
device: phone tablet hardware iphone ipad android
simulator emulator:
debugger debug: breakpoint
parent child: hierarchy nest reparent
all every: everything entire whole
current active:
specific some: single particular
permission entitlement: capability access privilege
repository repo:
database db:
user account: member person
email mail:
issue ticket:
url link:
click tap press:
navigate goto: visit
`

// questions maps the words that open a question to a word in the vocabulary for what it asks.
var questions = map[string]string{"what": "show", "which": "show", "where": "locat"}

// synonyms maps a stem to the stems that it may stand for.
var synonyms = sync.OnceValue(func() map[string][]string {
	table := map[string][]string{}
	for line := range strings.Lines(vocabulary) {
		mutual, oneWay, _ := strings.Cut(line, ":")
		var stems []string
		for word := range strings.FieldsSeq(mutual) {
			stems = append(stems, stem(word))
		}
		for word := range strings.FieldsSeq(mutual + oneWay) {
			root := stem(word)
			table[root] = append(table[root], stems...)
		}
	}
	delete(table, "")
	return table
})
