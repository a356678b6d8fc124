MEMORY {
    BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
    FLASH : ORIGIN = 0x10000100, LENGTH = 1776K - 256
    /* No section is placed in these two, so neither a UF2 file nor a probe touches them. */
    ASIDE : ORIGIN = 0x101BC000, LENGTH = 16K
    SAVES : ORIGIN = 0x101C0000, LENGTH = 256K
    /* The stack grows down, off the start of RAM: an overflow faults before it reaches any data. */
    STACK : ORIGIN = 0x20000000, LENGTH = 48K
    RAM   : ORIGIN = 0x2000C000, LENGTH = 216K
}

_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);

/* Offsets into the flash chip, which is what its driver takes, not addresses. */
_saves_start = ORIGIN(SAVES) - ORIGIN(BOOT2);
_saves_end = _saves_start + LENGTH(SAVES);
_aside_start = ORIGIN(ASIDE) - ORIGIN(BOOT2);
_aside_end = _aside_start + LENGTH(ASIDE);
