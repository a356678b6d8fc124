/* 32 KiB of flash and 20 KiB of RAM, though the chip has more: the link fails if they are outgrown. */
MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 32K
    /* The stack is first, so that an overflow runs off the RAM and not into the variables. */
    STACK : ORIGIN = 0x20000000, LENGTH = 10K
    RAM   : ORIGIN = ORIGIN(STACK) + LENGTH(STACK), LENGTH = 20K - LENGTH(STACK)
}

_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);
