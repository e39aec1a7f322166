package jsonedit

import (
	"bytes"
	"slices"
	"strconv"
)

// A node is a value. It is only its text until an edit passes through it, which splits it into items.
type node struct {
	text []byte

	opened        bool
	items         []*item
	byKey         map[string][]*item // of an object
	trailingComma bool
	tail          gap // before the closing bracket
}

// An item is a member or an element. Its text is: before, label, value, after, a comma, remark.
// A deleted one stays in its list, so that deleting costs the same however long the list is.
type item struct {
	before  gap
	label   []byte // a member's key and colon
	value   *node
	after   gap
	remark  gap // the rest of the line
	deleted bool
}

func parseNode(text []byte) (*node, error) {
	_, _, err := validate(text)
	return &node{text: text}, err
}

// kind returns the first byte of the value, such as '{' for an object and 'n' for null.
func (n *node) kind() byte { return n.text[0] }

// open splits an object or array into its items.
func (n *node) open() {
	if n.opened {
		return
	}
	n.opened = true
	if n.kind() == '{' {
		n.byKey = map[string][]*item{}
	}
	end := 1
	for start := skipGap(n.text, end); !isCloser(n.text[start]); start = skipSeparator(n.text, end) {
		it, value := &item{before: n.closeItem(n.text[end:start])}, start
		if n.kind() == '{' {
			var key string
			key, value = keyAt(n.text, start)
			n.byKey[key] = append(n.byKey[key], it)
		}
		end = skipValue(n.text, value)
		it.label, it.value = n.text[start:value], &node{text: n.text[value:end]}
		n.items = append(n.items, it)
	}
	rest := gap(n.text[end : len(n.text)-1])
	n.trailingComma, n.tail = rest.index(",") >= 0, n.closeItem(rest)
}

// closeItem gives the last item its share of the text that follows it, and returns the rest.
func (n *node) closeItem(text gap) gap {
	if len(n.items) == 0 {
		return text
	}
	last := n.items[len(n.items)-1]
	if comma := text.index(","); comma >= 0 {
		last.after, text = text[:comma], text[comma+1:]
	}
	last.remark, text = text.cutLine()
	return text
}

// find returns the member with this key or the element with this index, or nil.
func (n *node) find(key string) *item {
	if members := n.byKey[key]; len(members) > 0 {
		return members[len(members)-1]
	}
	if i, err := strconv.Atoi(key); err == nil && n.kind() == '[' && 0 <= i && i < len(n.items) && !n.items[i].deleted {
		return n.items[i]
	}
	return nil
}

// add appends an item without a value to n, which stands at the given place.
func (n *node) add(s style, at place) *item {
	indent, multiline := at.indent+s.unit, at.multiline
	space := s.space()
	if len(n.items) > 0 {
		last := n.items[len(n.items)-1]
		if lastIndent, ok := last.before.indent(); ok {
			indent, multiline = lastIndent, true
		} else if multiline = false; len(n.items) > 1 && !last.before.hasComment() {
			space = string(last.before)
		}
	}
	comments, tail := n.tail.cutComments()
	multiline = multiline || n.tail.hasBreak()

	// An empty container keeps its white space where printing finds it again once the item is gone.
	if len(n.items) == 0 && len(comments) == 0 {
		switch {
		case !multiline:
			space = string(tail)
		case tail.hasBreak():
			tail = slices.Concat(gap(s.newline), tail)
		default:
			comments, tail = tail, gap(s.newline+at.indent)
		}
	}
	if multiline {
		space = s.newline + indent
	}
	it := &item{before: slices.Concat(comments, gap(space))}
	n.items, n.tail = append(n.items, it), tail
	return it
}

// place returns where the item's value stands, in a container that stands at outer.
func (it *item) place(outer place) place {
	if indent, ok := it.before.indent(); ok {
		return place{indent, true}
	}
	return place{outer.indent, false}
}

// A printer writes nodes back as text.
type printer struct {
	text      []byte
	newline   string
	inComment bool // the text ends in a line comment
}

func (p *printer) token(text []byte) {
	if len(text) > 0 && p.inComment && text[0] != '\r' && text[0] != '\n' {
		p.text = append(p.text, p.newline...)
	}
	p.inComment = p.inComment && len(text) == 0
	p.text = append(p.text, text...)
}

func (p *printer) gap(g gap) {
	p.token(g)
	p.inComment = p.inComment || g.endsInLineComment()
}

func (p *printer) node(n *node) {
	span := n.text
	if !n.opened {
		p.token(span)
		return
	}
	p.token(span[:1])
	last := len(n.items) - 1
	for last >= 0 && n.items[last].deleted {
		last--
	}
	start := len(p.text)
	for i, it := range n.items {
		if it.deleted {
			p.comments(it)
			continue
		}
		if first := n.items[0].before; len(p.text) == start && !it.before.hasComment() && !first.hasComment() {
			p.gap(first) // The item that moves up to the bracket takes the spacing that was there.
		} else {
			p.gap(it.before)
		}
		p.token(it.label)
		p.node(it.value)
		p.gap(it.after)
		if i < last || n.trailingComma {
			p.token([]byte(","))
		}
		p.gap(it.remark)
	}
	if len(p.text) == start && len(n.items) > 0 {
		p.gap(n.emptied())
	} else {
		p.gap(n.tail)
	}
	p.token(span[len(span)-1:])
}

// comments writes the comments around a deleted item: they may be about more than that item.
func (p *printer) comments(it *item) {
	comments, space := it.before.cutComments()
	p.gap(comments)
	for _, g := range []gap{it.after, it.remark} {
		if g.hasComment() {
			p.gap(space)
			p.gap(bytes.Trim(g, whitespace))
		}
	}
}

// emptied returns the inside of a container whose items are all gone. It undoes what add did to an empty one.
func (n *node) emptied() gap {
	if n.tail.hasComment() || !n.tail.hasBreak() {
		return n.tail
	}
	if rest := n.tail[bytes.IndexByte(n.tail, '\n')+1:]; rest.hasBreak() {
		return rest
	}
	space, _ := n.items[0].before.cutLine()
	return space
}
