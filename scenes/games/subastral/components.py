"""Why there is nothing to print."""

NOT_PRINTED = "Subastral is on sale, so it is not offered for printing. To play it on a table, buy the box."
