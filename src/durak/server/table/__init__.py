"""What happens at a table. There is no I/O here, and no clock but the play time passed in.

`arranging`, `dealing`, `presence`, `playing` and `duties` decide which event comes next, and may
draw secrets and bots' faces, which the event then holds. `Table.apply` follows an event, so the
log decides all that a viewer sees. It does not decide the pause before an automatic move, which
each node draws for itself. `showing` and `frames` say what each viewer is told.
"""
