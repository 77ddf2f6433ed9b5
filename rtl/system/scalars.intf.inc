{ Moving single numbers to and from blocks of memory. }

{ The same as Move, but quicker between a numeric variable and plain bytes. }
procedure fpcMoveToBlock(const Source; Block: Pointer; Offset, Count: LongInt);
procedure fpcMoveFromBlock(Block: Pointer; Offset: LongInt; var Dest; Count: LongInt);
