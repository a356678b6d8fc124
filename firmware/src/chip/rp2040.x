MEMORY {
    BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
    FLASH : ORIGIN = 0x10000100, LENGTH = 1760K - 256
}

/* The second-stage loader, which the boot ROM runs first. */
SECTIONS {
    .boot2 : { KEEP(*(.boot2)) } > BOOT2
} INSERT BEFORE .vector_table;
