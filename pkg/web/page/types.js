// What ../state.go sends. The other feeds' types stand beside the code that draws them.

/**
 * @typedef {object} Server
 * @property {string} name
 * @property {string} description
 * @property {string} type
 * @property {string} target the command line or URL, masked
 * @property {string} version
 * @property {boolean} enabled
 * @property {boolean} onDemand
 * @property {boolean} [startOnCall] without it, each host's entry decides
 * @property {boolean} shared
 * @property {boolean} readOnly
 * @property {boolean} pinned
 * @property {boolean} loggedIn
 * @property {boolean} invalid whether the entry itself is at fault
 * @property {boolean} badName
 * @property {string} state
 * @property {string} cause why it is down, or ""
 * @property {string} fix
 * @property {string} lastError a failure that it has recovered from, or ""
 * @property {string} [lastErrorAt]
 * @property {string[]} [unset] the variables that it needs, and that have no value
 * @property {string[]} [secrets] the variables that it takes from the secret store
 * @property {string[]} [warnings]
 * @property {boolean} sandbox
 * @property {string} confinement what its sandbox allows, in words
 * @property {Refusal[]} [refused] what the sandbox has probably refused at its start
 * @property {number} changed how many of its tools differ from those last accepted
 * @property {boolean} listed whether its tools are known
 * @property {number} tools
 * @property {number} tokens
 * @property {string} [since]
 * @property {string} [nextRetry]
 * @property {number} sharedBy how many hosts, commands and pages use its shared process
 * @property {number} processes how many processes it has now, in all hosts together
 * @property {number} memoryMiB their private memory, rounded up
 * @property {{pid: number, state: string}[]} bridges those that hosts have started
 *
 * @typedef {object} EditorBridge a running unitymcp or xcodemcp
 * @property {string} name
 * @property {string} program
 * @property {string} folder
 * @property {number} pid
 * @property {string} state
 * @property {string} cause
 * @property {string} fix
 * @property {number} calls
 * @property {number} failures
 *
 * @typedef {object} State
 * @property {string} registry
 * @property {string} error
 * @property {string[]} warnings
 * @property {string} lastChange what Undo would take back, or ""
 * @property {number} lastChangeId the number of that change
 * @property {Server[]} servers
 * @property {EditorBridge[]} editors
 *
 * @typedef {{kind: string, target: string}} Refusal its kind is "read", "write" or "net"
 * @typedef {{notes?: string[], warnings?: string[]}} Outcome what a change has to tell
 */

export {};
