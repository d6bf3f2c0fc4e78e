load ../support/cli

@test "every count and cost of the quick suite is as in the baseline, and the suite has every domain" {
    "$SOURCE/scripts/counts"
    equal "$(sed -nE 's/^domain: (\{name: )?([a-z0-9]+).*/\2/p' "$BATS_TEST_DIRNAME"/*.yaml | sort -u)" \
        "$(searchlab list domains --json | jq -r '.[].name' | sort)"
}
