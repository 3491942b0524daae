# Ways of saying what is done to a thing. An item's `does` may name a family here, and then accepts all of its words.
send: >-
  send|sent|resend|forward|fwd|email|e-mail|mail|share|return|submit|resubmit|provide|supply|give|deliver|upload|post|pass|hand|
  circulate|distribute|issue|attach|get to|get back|get over|get out|get in|put on|put in|put up|drop|file|lodge|dispatch|ship|
  turn in|ping|shoot|fire|onto|publish|transmit|present|scan|bring|furnish|place
write: >-
  write|written|draft|prepare|prep|produce|create|make|compile|put together|pull together|draw up|complete|finish|finalise|finalize|
  fill|do|document|build|generate|compose|assemble|collate|type up|knock up|work up|ready|author|redo
sign: sign|countersign|co-sign|e-sign|signature|sig|initial|endorse|execute|approve|authorise|authorize|docusign
approve: approve|approval|authorise|authorize|sign|signoff|ok|okay|accept|clear|release|agree|green light|confirm|decide|validate|grant
review: >-
  review|check|read|look|go through|go over|examine|inspect|verify|proofread|proof|assess|evaluate|audit|vet|comment|feedback|
  validate|eyeball|skim|study|confirm|double-check|recheck|cross-check|reconcile|compare|test|mark up|control
pay: pay|paid|payment|settle|transfer|remit|wire|process|release|reimburse|refund|clear|send
book: >-
  book|rebook|reserve|schedule|reschedule|arrange|organise|organize|set up|line up|secure|hire|get|sort|fix|plan|request|order|
  make|pick|choose|select|grab|register|sign up|hold|find
order: order|req|reorder|buy|purchase|procure|restock|replenish|get|obtain|source|request|raise|top up|arrange|pick up
update: >-
  update|change|amend|correct|fix|edit|revise|adjust|modify|replace|refresh|alter|set|switch|swap|rewrite|redo|reissue|rework|
  enter|put|add|move|bump|tweak|rectify|reset|rename
fix: fix|repair|mend|resolve|restore|correct|patch|sort|replace|rectify|remedy|get working|get running|debug|restart|recover|clear
tell: >-
  tell|inform|notify|let know|alert|warn|advise|contact|call|phone|ring|message|email|e-mail|text|brief|report|escalate|flag|ping|
  remind|update|write|speak|talk|reach|announce|heads up|get in touch|send|raise|communicate|explain|telephone|page
ask: ask|req|request|chase|remind|nudge|follow up|get|obtain|contact|call|phone|ring|email|e-mail|ping|query|check with|tell|have|write
cancel: cancel|call off|scrap|drop|withdraw|void|terminate|end|stop|unbook|release|kill|revoke|rescind|give notice|close|remove|pull
stop: >-
  stop|halt|pause|suspend|hold|freeze|block|disable|deactivate|shut|close|turn off|switch off|power off|isolate|quarantine|revoke|
  lock|cut|kill|pull|withdraw|recall|take down|take off|take out|take offline|ground|cordon|unplug|disconnect|remove
remove: remove|taken|delete|erase|wipe|purge|clear|take off|take out|take down|take away|strip|drop|destroy|shred|dispose|discard|bin|empty|pull|rid
move: move|taken|transfer|relocate|shift|take|put|get|bring|carry|migrate|switch|swap|reassign|reroute|divert|redirect|place|evacuate
return: return|give back|hand|drop|bring|take|send|get back|put back|leave|post|deliver|back to|ship
collect: collect|pick up|pickup|fetch|get|grab|retrieve|gather|obtain|take|go for|receive|claim
record: record|place|log|enter|add|register|note|file|put|write|input|key in|capture|document|submit|raise|open|create|list|book|post|report|mark
renew: renew|extend|reapply|update|refresh|replace|rotate|reissue|regenerate|roll|recertify|revalidate|reset|change
complete: complete|finish|do|make|take|fill|pass|carry out|perform|run|conduct|go through|work through|sit|submit|answer|undertake|redo|repeat
# Other words that can open an instruction. They belong to no family.
other: >-
  accept|access|acknowledge|activate|add|address|allocate|answer|appeal|apply|appoint|archive|assign|attend|award|back up|bill|
  borrow|calculate|calibrate|challenge|charge|choose|claim|clean|coordinate|consult|contest|convert|copy|count|cover|deal|decline|
  deploy|deposit|design|discuss|dispute|donate|download|enable|enrol|enroll|ensure|estimate|export|finance|follow|frame|handle|help|
  hold|identify|import|include|install|introduce|investigate|invite|invoice|join|keep|label|laminate|launch|liaise|link|load|locate|
  login|measure|meet|merge|monitor|name|negotiate|nominate|obtain|offer|pack|photograph|pin|place|price|print|quote|rate|reactivate|
  recount|redact|refer|reinstall|reject|reopen|reply|reprint|rerun|respond|retest|revert|save|scan|search|see|serve|show|stamp|start|
  store|subscribe|supervise|sync|tag|taste|top|track|train|translate|try|turn|type|unlock|upgrade|use|visit|vote|walk|wash|watch|
  weigh|work|wrap
