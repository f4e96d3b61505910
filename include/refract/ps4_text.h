/* Describes a PS4 dump or `.sb` file for a person: its records, its OrbShdr footer, usage slots and
 * register counts. As rf_disassemble does, it covers every stage that the file has, or those that
 * can be options->stage, and translates nothing. */
RF_API rf_status rf_describe_ps4(rf_compiler *compiler, const void *input, size_t size,
                                 const rf_options *options, rf_output *out);
