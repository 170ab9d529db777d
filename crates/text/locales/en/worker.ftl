## Between the page and its worker

worker-loading = Getting the game ready…
worker-part-unfetched = a part of the game could not be fetched; check the connection, and try again
worker-unfetched = the game’s engine could not be fetched; check the connection, and try again
worker-unfit = this browser cannot run the game’s engine, which needs WebAssembly in Chrome 111, Firefox 114, Safari 16.4 or later
worker-crashed = the game’s engine failed, and nothing was changed
worker-stopped = the work was stopped
worker-no-such-game = that game is not in this browser; it stays in the one where it was begun
worker-withheld = this game is safe in your browser, but the server has stopped sending the engine that plays it

