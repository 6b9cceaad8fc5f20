"""The command line's tests that say nothing about Windows, by what they need."""

UNIX_ONLY = {
    "symbolic links, which Wine hides": [
        "basics_test.test_a_link_to_itself_is_reported",
        "files_test.test_a_cache_is_not_named_like_the_modules_of_its_folder",
        "files_test.test_a_failed_write_leaves_the_file_behind_a_link",
        "files_test.test_a_loop_of_links",
        "files_test.test_links_are_followed_and_stay",
        "files_test.test_no_output_is_an_input",
        "reading_test.test_a_folder_of_too_many_files_to_examine",
    ],
    "/dev, or a file that a Unix process has opened": [
        "files_test.test_an_open_file_is_written_in_place",
        "files_test.test_devices_and_pipes_are_written_in_place",
        "files_test.test_redirected_streams_count",
        "files_test.test_two_outputs_are_two_files",
        "files_test.test_what_may_be_shared",
        "pipeline_files_test.test_no_output_may_be_an_input",
    ],
    "names that Windows forbids": [
        "basics_test.test_json_fields",
        "files_test.test_paths_to_check",
        "files_test.test_the_files_of_every_command",
        "github_test.test_no_text_forms_a_command",
        "output_test.test_junit",
        "output_test.test_text_from_a_module_stays_text",
        "page_test.test_text_stays_text",
        "untrusted_text_test.test_a_path_that_looks_like_a_command_still_names_its_file",
        "untrusted_text_test.test_commands_are_never_written",
    ],
    "modes and owners": ["files_test.test_the_mode_stays", "files_test.test_the_owner_stays"],
    "a terminal that adds no escape sequences of its own": [
        "output_test.test_color",
        "output_test.test_progress_shows_only_in_a_long_run",
        "untrusted_text_test.test_dis_is_exact_for_files_and_pipes_and_harmless_on_a_terminal",
        "untrusted_text_test.test_invisible_characters_are_never_written",
    ],
    "a command line of over 32,767 characters": ["device_classes_test.test_the_corpus"],
    "a backslash that escapes": ["settings_test.test_quotes_lines_and_nesting"],
    "absolute paths without a drive": ["source_root_test.test_every_format_with_a_configuration"],
    "the dynamic loader": ["start_test"],
    "sh": [
        "command_test.test_shrink_appends_the_path_and_takes_a_crash_for_a_failure",
        "command_test.test_shrink_gives_the_path_in_any_quoting",
        "command_test.test_shrink_keeps_the_steps_that_the_failure_needs",
        "command_test.test_shrink_needs_a_command_that_tells_the_variant_from_the_input",
    ],
}
