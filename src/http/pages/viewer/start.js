/* global SwaggerUIBundle */
SwaggerUIBundle({
  url: "../openapi.json",
  dom_id: "#swagger-ui",
  deepLinking: true,
  tryItOutEnabled: true,
  validatorUrl: "none",
  // Colouring a suite's reply would freeze the tab.
  syntaxHighlight: false,
});
