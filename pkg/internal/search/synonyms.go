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
navigate goto: visit browse
click: hit tick untick
fill: enter input type
read: open
fork: copy
dialog: alert popup modal
hover: mouse mouseover
upload: attach
wait: sleep
website site webpage:
javascript js:
typescript ts:
kubernetes: k8s kubectl kube
cluster: k8s kubernetes
network: xhr ajax traffic
record row entry item:
column field:
comment reply: remark respond answer discussion
message: dm
issue: bug
error exception crash:
restore resume: unpause wake revive
pause: suspend freeze
deploy: ship publish release
merge: land squash
cost price: pricing
paper: study publication
media image: picture photo audio
size: big large small
relation relationship link: connect associate
exec shell: ssh terminal bash
scrape fetch: download grab
crawl: spider
monitor: watch track
think thought: reason brainstorm ponder reflect deliberate
lint eslint: linter
organization org:
environment env:
authentication auth login: signin
security: secure vulnerable safe
event meeting appointment:
task todo:
directions route:
multiple batch bulk: both several many
advisor advisory: advice recommendation suggestion
read: load
back previous: return
configuration context: connected
create: start
update: mark bump sync
delete: forget teardown takedown restart
`

// topics says what a word suggests beside itself, in the words that tools use. On each line, any of
// the words before the colon implies all after it, where a slash joins alternatives.
const topics = `
pr prs: pull request
mr: merge request
ci checks: status check
git: commit
diff: changed/changes files
approve lgtm: review
assign close reopen resolve ignore mute label rename archive: update
history: commit/log
exception crash: issue/event
production: error/production
button checkbox: click element
follow: click/navigate
box textbox input field: input/field/editable
dropdown menu: select/option element
dom javascript js: evaluate javascript/script
viewport: resize/emulate
mobile phone iphone tablet offline throttle 3g 4g: emulate/device
css font: style
slow fast speed vitals: performance
chrome firefox safari tab: browser/page
website site webpage: page/url web
article blog: page/url/paper content
summarize: read/scrape content
sitemap: map url
google internet online news weather: web search
academic scientific scholarly: paper research
cite: citation
remember memorize: memory/knowledge create/add entity/observation
recall: memory/knowledge search/read
forget: memory/knowledge entity/observation
fact preference: knowledge/memory observation
memory: knowledge
rows records count: query sql
table column schema: database/table
column schema index: migration/ddl
postgres postgresql mysql sqlite: sql database
typo: edit
game: play
enter: type/text
layout structure hierarchy: tree
container: pod/container
deployment statefulset daemonset service ingress configmap cronjob manifest helm: resource kubernetes
replica: scale
kubectl k8s: cluster
cpu ram: top/usage/consumption
stacktrace traceback: stack trace
serverless lambda: function
endpoint: url
paragraph heading bullet todo: block/content
doc note wiki: page/document
decision plan: think
thumbs emoji: reaction
nearby restaurant shop cafe hotel: place/local
drive walk commute: directions/distance
meeting schedule agenda: calendar event
inbox: email message
database db: sql
total sum average per: query/count/aggregate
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

// implications maps a stem to the words that it implies.
var implications = sync.OnceValue(func() map[string][]string {
	table := map[string][]string{}
	for line := range strings.Lines(topics) {
		causes, implied, _ := strings.Cut(line, ":")
		for word := range strings.FieldsSeq(causes) {
			table[stem(word)] = append(table[stem(word)], strings.Fields(implied)...)
		}
	}
	delete(table, "")
	return table
})
