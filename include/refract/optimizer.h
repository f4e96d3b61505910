/* The value of one specialisation constant or WGSL override. */
typedef struct rf_constant_value {
    const char *name; /* Its name, or its id in decimal. */
    /* Read by the constant's type: `true`, `-3`, `0x10`, `1.5`. Null: `bits` has the value. */
    const char *value;
    uint64_t bits;
} rf_constant_value;

/* The optimisations, for running a chosen few. docs/optimizer.md describes each. */
enum {
    RF_PASS_FOLD = 1 << 0,
    RF_PASS_INLINE = 1 << 1,
    RF_PASS_PROMOTE = 1 << 2,
    RF_PASS_PROPAGATE = 1 << 3,
    RF_PASS_UNROLL = 1 << 4,
    RF_PASS_IF_CONVERSION = 1 << 5,
    RF_PASS_TABLES = 1 << 6,
    RF_PASS_DEAD_CODE = 1 << 7,
    RF_PASS_PRUNE = 1 << 8
};

typedef struct rf_optimizer_options {
    const rf_constant_value *constants; /* These are frozen at the given values. */
    size_t constant_count;
    bool set_defaults_only;  /* `constants` become new defaults, and stay specialisable. */
    bool freeze_constants;   /* All the others are frozen at their defaults. */
    bool strip_debug;        /* Drops names, source text, lines and debug information. */
    bool strip_nonsemantic;  /* Drops non-semantic instructions and reflection decorations. */
    bool keep_unused;        /* Unused bindings and specialisation constants stay, at any level. */
    bool legalize;           /* Reads unlegalised SPIR-V from DXC or Slang, and makes it legal. */
    uint32_t passes;         /* RF_PASS_ bits to run in addition to those of the level. */
    const char *print_after; /* A pass's name, or "all": the IR is reported in a note. */
} rf_optimizer_options;
