/* The printed set has these where the app has Gray Market and Glorious Return. */
#define THIS_SET COSMIC_GAMBIT
GAMBIT(BLACK_MARKET, "Black Market", 1, SR_UNCONFIRMED | SR_PRINT_ONLY, WHENEVER(ROW, WIDEN_ROW(1)))
GAMBIT(TRIUMPHANT_RETURN, "Triumphant Return", 1, SR_UNCONFIRMED | SR_PRINT_ONLY,
    ON_ARRIVAL(MAY_BUY_SCRAPPED(HAND)),
    ON_SCRAP(DRAW(1)))
#undef THIS_SET
