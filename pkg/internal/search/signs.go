package search

import (
	"regexp"
	"strings"
	"sync"
)

// A sign is a shape in a request that says what kind of tool is wanted, as a URL or a statement of SQL does.
type sign struct {
	shape *regexp.Regexp
	// implies holds the words that tools of that kind use, the most telling first. Those joined by a slash are alternatives.
	implies string
	// literal says that the match is the user's data, whose own words would only mislead.
	literal bool
}

const (
	extensions = `txt|md|mdx|rst|json[cl]?|ya?ml|toml|ini|cfg|conf|env|xml|csv|tsv|log|lock|html?|s?css|[cm]?[jt]sx?|vue|svelte|` +
		`py|ipynb|go|rs|rb|java|kt|swift|cs|c|h|cc|cpp|php|sh|sql|plist|zip|tar|gz`
	mediaExtensions    = `png|jpe?g|gif|webp|svg|mp3|wav|mp4|mov`
	documentExtensions = `pdf|docx?|xlsx?|pptx?`
	domains            = `com|org|net|io|dev|ai|app|co|edu|gov|info|me|xyz|uk|de|fr|jp|cn|ca|au|eu|tv|local|internal|test`
)

// signs are tried in order. A literal one is cut from the request, so that later ones do not see it.
var signs = sync.OnceValue(func() []sign {
	literal := func(shape, implies string) sign { return sign{regexp.MustCompile(`(?i)` + shape), implies, true} }
	phrase := func(shape, implies string) sign {
		return sign{regexp.MustCompile(`(?i)\b(?:` + shape + `)`), implies, false}
	}
	return []sign{
		literal(`\b(?:create|alter|drop) (?:table|index|view) (?:if |\w+ ?(?:\(|;|add\b|on\b|as\b|drop\b)).*`, "sql execute/migration database"),
		literal(`\b(?:select (?:\*|distinct |\w+\(|[\w.]+,).*\bfrom|select \w+ from \w+(?: where| order| limit| join|;|$)|insert into|update \w+ set|delete from \w+ where).*`, "sql execute query database"),
		literal(`[\w.+-]+@[\w-]+\.[\w.]+`, "email/user"),
		literal(`\bhttps?://\S+|\bwww\.\S+|\b(?:localhost|\d+(?:\.\d+){3})(?::\d+)?\S*|\b[\w-]+(?:\.[\w-]+)*\.(?:`+domains+`)\b(?:/\S*)?`, "navigate/scrape/fetch url page/website"),
		literal(`\b(?:next|node|vue|nuxt|three|react|express|d3|chart)\.js\b`, "library"),
		literal(`\S*\.(?:`+mediaExtensions+`)\b`, "file media/image"),
		literal(`\S*\.(?:`+documentExtensions+`)\b`, "file document/pdf"),
		literal(`\S*\*\S*\.\w+`, "file pattern/glob"),
		literal(`\S*\.(?:`+extensions+`)\b|\b(?:readme|makefile|dockerfile|changelog)\b`, "file"),
		literal(`(?:^|\s)(?:~|\.{1,2}|[a-z]:)?[/\\][\w.-]\S*|\s[\w.-]+/(?:\s|$)`, "directory/file path"),
		literal(`\s[\w.-]+/[\w./-]+`, "repository/directory"),
		literal(`\bmemory leaks?\b`, "heap leak"),
		literal(`#\d+`, "issue/pull"),
		literal(`(?:^|\s)#[a-z][\w-]*`, "channel message"),
		literal(`\b\d{3,4} ?(?:x|×|by) ?\d{3,4}\b`, "resize/size width"),
		literal(`-?\d+\.\d+, ?-?\d+\.\d+`, "coordinates/latitude"),
		literal(`\b(?:ctrl|cmd|alt|shift)[+-]\w+`, "key press keyboard"),

		phrase(`(?:press|hit|tap) (?:the )?(?:enter|return|esc|escape|tab|space|backspace|arrow)\b`, "key keyboard"),
		phrase(`(?:open|file|raise|submit|start|log|report|cut) (?:an?|new) `, "create"),
		phrase(`go(?:es)? (?:over )?to |head (?:over )?to |take me to |browse to |pull up |bring up `, "navigate"),
		phrase(`how (?:do|can|should|would) (?:i|you|we) (?:use|configure|set|call|write|implement|install)|how to |how does .* work|examples? of |syntax`, "documentation library"),
		phrase(`how (?:many|often) `, "count/list query/search"),
		phrase(`how (?:big|large)|(?:disk|most) space|(?:largest|biggest) `, "size"),
		phrase(`how (?:far|long is|long does)`, "distance/duration"),
		phrase(`how much .*\b(?:left|us(?:e|ed|ing))\b|\bthe most\b`, "usage/consumption"),
		phrase(`when (?:was|did|is) `, "time info/metadata"),
		phrase(`where(?: is|'s| are) .*\b(?:used|defined|called|implemented)\b`, "code/text search/grep"),
		phrase(`(?:note|remember) that `, "memory/knowledge create/add"),
		phrase(`what.* on (?:the|this) (?:page|screen)`, "snapshot"),
		phrase(`(?:javascript|js|page|browser) (?:errors?|warnings?|exceptions?)|errors? (?:on|in) (?:the|this) page`, "console message"),
		phrase(`(?:api|http|ajax|rest) (?:calls?|requests?)`, "network request"),
		phrase(`(?:style|syntax|code) (?:problems?|issues?|errors?|violations?)|code quality`, "lint"),
		phrase(`(?:put|write|enter|paste) .*\b(?:box|field|bar|input)\b`, "type/fill text"),
		phrase(`(?:document|window|localstorage)\.\w+|scroll`, "evaluate javascript"),
		phrase(`(?:from|in|into|against|query) (?:the |my |our )?(?:database|db)\b|(?:from|in|into) the \w+ table`, "sql query"),
		phrase(`(?:keep|bear) in mind|(?:don't|do not|never) forget|for (?:later|next time)|make a note`, "knowledge create/add entity/observation"),
		phrase(`what (?:have|did|do) (?:you|we|i) (?:stored?|saved?|learn(?:ed|t)?|noted?|remember)`, "knowledge search/read"),
		phrase(`what(?: has)? happened|what(?: is|'s) going on`, "event/log/history"),
		phrase(`api (?:for|of)\b|(?:latest|current) (?:api|syntax)`, "documentation library"),
		phrase(`at once|in one go`, "multiple"),
		phrase(`why `, "analyze/log/cause"),
		phrase(`who am i|whoami|my (?:own )?(?:account|profile)`, "self/me/authenticated user"),
		phrase(`who(?: is| are|'s) `, "user"),
		phrase(`what(?: is|'s| are)? (?:in|inside|on) |what does .* (?:say|contain)`, "read/list content"),
		phrase(`what (?:do|did) (?:you|i|we) (?:know|tell|say|told)|(?:i|we) told you|you remember`, "knowledge/memory search/read"),
		phrase(`^(?:is|are|did|has|have|was) `, "status/check"),
		phrase(`(?:alert|notify|tell|email|ping) me (?:when|if)|let me know (?:when|if)|keep (?:an eye|track)|for changes`, "monitor create"),
		phrase(`step by step|break .*down|work out|figure out`, "think"),
		phrase(`(?:for|wait) \w+ (?:seconds?|minutes?)|until |hold on`, "wait"),
		phrase(`(?:dark|light) (?:mode|theme)`, "emulate color scheme"),
		phrase(`(?:on|from|search) the (?:web|internet|net)\b|look .*up online`, "web search"),
		phrase(`(?:spin|set|fire) up `, "create/run"),
		phrase(`(?:whole|entire) (?:web)?site|(?:every|all(?: the)?) pages? (?:of|on)`, "crawl"),
	}
})

// readSigns returns the request without its literals, and the words that each of its signs implies.
func readSigns(query string) (rest string, implied [][]string) {
	for _, s := range signs() {
		if !s.shape.MatchString(query) {
			continue
		}
		implied = append(implied, strings.Fields(s.implies))
		if s.literal {
			query = s.shape.ReplaceAllString(query, " ")
		}
	}
	return query, implied
}
