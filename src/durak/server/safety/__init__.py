"""What keeps strangers bearable: blocks, reports, unfit names, and the check for prizes."""
