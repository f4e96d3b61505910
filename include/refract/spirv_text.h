/* SPIR-V as text. A version is as in a module's header: 0x00010300 is 1.3. */
typedef struct rf_spirv_text_options {
    /* Reading. */
    uint32_t version;         /* Zero: that of a "; Version:" comment, or else default_version. */
    uint32_t default_version; /* Zero: 1.3. */
    bool keep_numeric_ids;    /* %7 is id 7. Otherwise ids are numbered as they first appear. */

    /* Writing. */
    bool raw_ids;        /* Numbers in place of friendly names. */
    bool no_header;      /* Leaves out the comments with the version, generator and bound. */
    bool no_indent;      /* Otherwise opcodes line up in one column. */
    bool nested_indent;  /* Indents blocks by their depth in structured control flow. */
    bool reorder_blocks; /* Writes blocks in the order of structured control flow. */
    bool offsets;        /* A comment on each instruction gives its byte offset. */
    bool comments;       /* Comments head the sections, and list each id's decorations. */
    bool allow_unknown;  /* Writes OpUnknown for what the grammar lacks, instead of refusing it. */
} rf_spirv_text_options;
