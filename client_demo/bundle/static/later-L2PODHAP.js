import{$a as N,$b as Jo,A as I,Ab as S,Ac as Pt,B as Ht,Bb as _,Bc as Qt,C as ve,Cb as Mt,Cc as hi,D as Wt,Db as Oe,Dc as sn,E as it,Eb as si,Ec as fo,F as Se,Fb as zt,Fc as $o,G as ro,Ga as ae,Gb as Wo,Gc as gi,H as Y,Ha as Vr,Hb as ri,Hc as yi,I as W,Ia as Fo,Ib as ii,Ic as wi,J as _e,Ja as xs,Jb as lo,K as jr,Ka as Yr,Kb as Xt,L as E,La as Xr,Lb as Vo,M as io,Ma as i,Mb as vs,N as yt,Na as V,Nb as ai,O as X,Oa as Jr,Ob as li,P as Vt,Pa as K,Pb as Ae,Q as Lo,Qa as Ho,Qb as Ce,R as Te,Ra as Qr,Rb as Be,S as ot,Sa as Zr,Sb as Yo,T as Ee,Ta as qo,Tb as St,U as st,Ua as le,Ub as Et,V as nt,Va as zo,Vb as co,W as Mo,Wa as T,Wb as Xo,X as Po,Xa as At,Xb as ci,Y as Wr,Ya as ce,Yb as mo,Z as Do,Za as ti,Zb as mi,_ as No,_a as Ut,_b as ui,a as h,ab as Yt,ac as uo,b as k,bb as J,bc as pi,c as so,cb as M,cc as fi,d as lt,db as x,dc as di,e as Nr,eb as B,ec as Qo,f as R,fb as Go,fc as Zo,g as Fr,gb as Ko,gc as wt,h as Tt,hb as ao,hc as Ie,i as Ft,ib as ei,ic as ft,j as ks,jb as P,jc as A,k as Hr,kb as $t,kc as mt,l as ie,lb as pt,lc as tn,m as qr,mb as q,mc as Ue,n as w,nb as Q,nc as en,o as xe,ob as Rt,oc as $i,p as ct,pb as v,pc as me,q as G,qb as Lt,qc as Ss,r as L,rb as y,rc as Re,s as gt,sb as qt,sc as po,t as zr,tb as F,tc as on,u as Gr,ub as Z,uc as Le,v as ut,vb as at,vc as nn,w as Kr,wb as ht,wc as Jt,x as r,xb as oi,xc as ue,y as H,yb as ni,yc as tt,z as Ro,zb as jo,zc as rt}from"./chunk-XWRDKG3O.js";var Zt=({among:e,game:t})=>i`
  <${qt}
    label=${r("game")}
    kind="tabs"
    value=${t.id}
    choices=${e.map(({id:o,title:n})=>({value:o,label:n}))}
    onChange=${o=>G(`${ct.value.pathname}?game=${o}`,{replace:!0})}
  />
`;var dc={value:null,words:"option.none"},$c={value:Oe,words:"clock.none"},ki=(e,t,o)=>(t.enum??[]).filter(n=>!/^\d+[a-z]$/.test(`${n}`)||Fo(P[e.id].pack(o)).includes(n)),xi=(e,t)=>Object.fromEntries(Object.entries(t).map(([o,n])=>{let s=e.options.properties[o],a=!s.enum||ki(e,s,t).some(l=>l===n);return[o,a?n:s.default??null]})),vi=({options:e,onChange:t})=>i`
  <${F}
    label=${r("option.sides")}
    value=${e.teams===!1?null:e.sides??2}
    choices=${[2,3,null].map(o=>({value:o,label:r(`option.sides.${o}`)}))}
    onChange=${o=>t({teams:o!==null,sides:o})}
  />
`;function Si({game:e,options:t,onChange:o}){return Object.keys(t).map(n=>{let s=e.options.properties[n],a=s.anyOf?.[0]??s,[l,c]=[Wo(e.id,n),t[n]],m=u=>o({[n]:u});if(a.type==="boolean")return i`
        <${Z} key=${n} label=${l} on=${c??!0} onChange=${m} />
      `;if(a.enum){let u=ki(e,a,t).map(p=>({value:p,label:ri(e.id,t,n,p)}));return i`
        <${F} key=${n} label=${l} value=${c} choices=${u} onChange=${m} />
      `}return Array.isArray(c)?c.map((u,p)=>i`
        <${bi}
          label=${r(`option.${n}.${p}`)}
          schema=${a.prefixItems?.[p]}
          value=${u}
          onChange=${f=>m(c.map((d,$)=>$===p?f:d))}
        />
      `):i`
        <${bi}
          key=${n}
          label=${l}
          schema=${a}
          value=${c}
          blank=${n==="max_deals"?$c:s.anyOf&&dc}
          onChange=${m}
        />
      `})}function bi({label:e,schema:t,value:o,blank:n,onChange:s}){let{minimum:a=-1/0,maximum:l=1/0}=t,[c,m]=h(null),u=d=>{let $=Number(d);return d?Number.isInteger($)&&$>=a&&$<=l?$:void 0:n?.value};k(()=>m(d=>d!==null&&u(d)===o?d:null),[o]);let p=c!==null&&u(c)===void 0;function f(d){m(d);let $=u(d);$!==void 0&&s($)}return i`
    <${at}
      label=${e}
      type="number"
      min=${t.minimum}
      max=${t.maximum}
      required=${!n}
      placeholder=${n&&r(n.words)}
      aria-invalid=${p}
      value=${c??(o===n?.value?"":o)}
      onInput=${f}
    />
    ${p&&i`
        <p class="aside down" role="status">
          ${r("option.range",{least:I(a),most:I(l)})}
        </p>
      `}
  `}var _s=Tt("last-played",{});function rn(e,{seats:t,options:o}){_s.value={..._s.peek(),[e]:{seats:t,options:o}}}function Me(e){let t=_s.peek()[e.id];if(!t||!e.seats.includes(t.seats))return;let o=Object.entries(t.options).filter(([n])=>n in e.options.properties);return{seats:t.seats,options:Object.fromEntries(o)}}var an=(e,t)=>JSON.stringify(e)===JSON.stringify(t),Ts=(e,t)=>Object.fromEntries(Object.entries(e).filter(([o])=>t(o))),_i=(e,t,o)=>Ts(o,n=>{let{"x-seats":s,"x-needs":a=""}=e.options.properties[n]??{};return(s?.includes(t)??!0)&&o[a]!==!1}),Ti=(e,t)=>e.seats?.includes(t)??!0,Gt=(e,{seats:t,preset:o,houseRules:n})=>_i(e,t,Rt(e,{...e.presets[o].options,...n}));function Pe(e,t,o,n=-1){let s=Rt(e,o),a=e.presets.map(c=>{let m=Object.entries(c.options);return Ti(c,t)&&m.every(([p,f])=>an(s[p],f))?m.length:-1}),l=Math.max(0,...a);return a[n]===l?n:a.lastIndexOf(l)}function Ei(e,t){let o=Gt(e,t),n=Pe(e,t.seats,o,t.preset);if(n<0)return n;let s=Gt(e,{...t,preset:n,houseRules:{}});return Object.keys(e.presets[t.preset].options).every(l=>an(o[l],s[l]))?n:-1}function ln(e,t,o){let n=Math.max(0,Pe(e,t,o)),s=Gt(e,{seats:t,preset:n,houseRules:{}}),a=_i(e,t,Rt(e,o));return{seats:t,preset:n,houseRules:Ts(a,l=>!an(a[l],s[l]))}}function cn(e,t,o){let n=e.presets[o],s=Ti(n,t.seats)?t.seats:n.seats?.[0]??t.seats,a=(u,{options:p})=>Ts(u,f=>!(f in p)),l={seats:s,preset:o,houseRules:a(t.houseRules,n)},c=e.presets[Pe(e,s,Gt(e,l),o)],m=a(l.houseRules,c);return an(m,l.houseRules)?l:cn(e,{...l,houseRules:m},o)}var Oi=[15,30,60,120],Ai=["teams","sides"];function De({game:e,initial:t={},usualClock:o=null,clockless:n=!1,kind:s,before:a,after:l,onChosen:c}){let[m,u]=h(()=>{let{seats:z,options:vt}={...Me(e),...t};return ln(e,z??e.seats[0],vt??e.presets[0].options)}),{seats:p}=m,f=xi(e,Gt(e,m)),[d,$]=h(t.turn_seconds),g=d===void 0?o:d,b=[...new Set([...Oi,g??Oi[0]])].sort((z,vt)=>z-vt),C=y(async()=>{await c({game:e.id,seats:p,options:f,turn_seconds:g}),rn(e.id,{seats:p,options:f})}),U=Ei(e,m),j=z=>u(vt=>({...vt,houseRules:{...vt.houseRules,...z}})),[Ot]=h("options"in t&&Object.keys(m.houseRules).some(z=>!Ai.includes(z))),jt=e.options.properties.sides?.["x-seats"]?.includes(p),kt=Object.fromEntries(Object.entries(f).filter(([z])=>!jt||!Ai.includes(z))),Nt=hc(e,kt),no=`endless.${e.id}`;return i`
    <form id="rules-form" class=${s} onSubmit=${K(C)} onInvalidCapture=${gc}>
      ${a}
      ${e.seats.length>1&&i`
          <${qt}
            label=${r("host.seats")}
            value=${p}
            onChange=${z=>u({...m,seats:z})}
            choices=${[...e.seats].sort((z,vt)=>z-vt).map(z=>({value:z,label:`${z}`}))}
          />
        `}
      ${jt&&i`
          <${vi} options=${f} onChange=${j} />
        `}
      <${qt}
        label=${r("host.preset")}
        kind="presets"
        value=${U}
        onChange=${z=>u(cn(e,m,z))}
        choices=${e.presets.map((z,vt)=>({value:vt,label:r(`preset.${z.name}`),note:[z.seats?.length===1&&r("host.for",{n:z.seats[0]}),zt(Gt(e,cn(e,m,vt)),e.id)].filter(Boolean).join(" · ")}))}
      />
      ${U<0&&i`
          <p class="aside" role="status">${zt(f,e.id)}</p>
        `}
      ${f.max_deals===Oe&&ut(no)&&i`
          <p class="aside">${r(no)}</p>
        `}
      <details open=${Ot}>
        <summary>
          ${r("house_rules")}${Nt&&i`
              <small>${Nt}</small>
            `}
        </summary>
        <${Si} game=${e} options=${kt} onChange=${j} />
        ${!n&&i`
            <${F}
              label=${r("clock")}
              value=${g}
              onChange=${$}
              choices=${[{value:null,label:r("clock.none")},...b.map(z=>({value:z,label:r("seconds",{n:z})}))]}
            />
          `}
      </details>
      ${l}
    </form>
  `}function hc(e,t){let o=Rt(e,{teams:!0}),n=s=>`${t[s]??!0}`!=`${o[s]}`;return Object.keys(t).filter(s=>!si.includes(s)&&n(s)).map(s=>ii(e.id,t,s)).join(" · ")}function gc(e){e.target.closest("details")?.setAttribute("open","")}var yc=3600,Ci=[4,12,24,48,72,168,336].map(e=>e*yc);function mn({value:e,onChange:t}){let o=[...new Set([...Ci,e??Ci[0]])].sort((n,s)=>n-s);return i`
    <${F}
      label=${r("slow.clock")}
      value=${e}
      onChange=${t}
      choices=${[{value:null,label:r("clock.none")},...o.map(n=>({value:n,label:ro(n)}))]}
    />
    ${e&&i`
        <p class="aside">${r("slow.clock.how")}</p>
      `}
  `}var wc=30;function Bi({children:e}){let t=q(L("game")),[o,n]=h(L("public")!==null&&!pt.privateOnly),[s,a]=h(!1),[l,c]=h(null);async function m(p){await Et(),await ci({...p,private:!o,...s&&{slow:s,turn_seconds:l}})}let u=i`
    ${!o&&i`
        <${Z} label=${r("slow.choose")} on=${s} onChange=${a} />
      `}
    ${s&&i`
        <${mn} value=${l} onChange=${c} />
      `}
    ${!pt.privateOnly&&!s&&i`
        <${Z} label=${r("host.public")} on=${o} onChange=${n} />
      `}
    ${o&&i`
        <p class="aside">${r("host.rated")}</p>
      `}
    <button class="button primary">${r("host.create")}</button>
  `;return i`
    <${S} title=${r("host.title")} kind="narrow">
      <${Zt} among=${$t} game=${t} />
      <${De}
        key=${t.id}
        game=${t}
        kind="panel"
        clockless=${s}
        usualClock=${o?wc:null}
        before=${i`
          <${ht} ...${St()} />
        `}
        after=${u}
        onChosen=${m}
      />
      ${e}
    <//>
  `}var te=Tt("push","unasked"),Ct=R(null),pe=()=>isSecureContext&&"PushManager"in window&&"serviceWorker"in navigator,bc=()=>pe()&&te.value==="yes"&&Notification.permission==="granted";async function Es(){let{pushManager:e}=await navigator.serviceWorker.ready;await navigator.locks.request("sobremesa.push",async()=>{let t=await e.getSubscription(),o=!!E.peek().token;if(o&&bc())return kc(e,t);Ct.value=null,await t?.unsubscribe(),o&&t&&await ot("DELETE","/me/push")})}async function kc(e,t){let o=await ot("GET","/me/push"),n=t;if(!n||!o.subscribed){await t?.unsubscribe();let{key:m}=await Lo("GET","/push/key");n=await e.subscribe({userVisibleOnly:!0,applicationServerKey:m})}let{endpoint:s,keys:a}=n.toJSON(),{timeZone:l}=Intl.DateTimeFormat().resolvedOptions(),c=l==="Etc/Unknown"?void 0:l;await ot("PUT","/me/push",{endpoint:s,keys:a,language:gt(),time_zone:c}),Ct.value={...o,subscribed:!0}}async function un(){let e=await Notification.requestPermission();if(te.value=e==="granted"?"yes":"no",e==="denied"&&T(r("alerts.denied")),e==="granted")try{await Do(),await Es(),T(r("push.done"))}catch(t){console.warn(t),te.value="no",T(r("push.failed"))}}async function Ui(){te.value="no",await Es()}async function Os(e,t,o){await ot(t?"PUT":"DELETE",`/me/push${e}`,o),Ct.value=await ot("GET","/me/push")}var Ii="";Fr(()=>{let e=`${E.value.token} ${gt()}`;e!==Ii&&te.peek()==="yes"&&pe()&&Es().catch(console.warn),Ii=e});var xc=168*3600*1e3,Ri=Tt("push-put-off",0),As=()=>te.value==="unasked"&&Date.now()>=Ri.value&&(Be()||pe()&&Notification.permission!=="denied"),vc=()=>Ri.value=Date.now()+xc;function Ne({reason:e,room:t,onClose:o}){let[n,s]=h(!1),a=()=>(vc(),s(!1),o?.());if(!As())return null;let l=()=>Be()?s(!0):(un(),a()),m=i`
    <button class="button" onClick=${()=>(te.value="no",o?.())}>${r("push.no")}</button>
    <button class="button primary" onClick=${l}>${r("push.yes")}</button>
  `,u=i`
    <p>${r(`push.offer.${e}`)}</p>
  `;return!n&&!o?i`
      <section class="panel">
        ${u}
        <div class="buttons">${m}</div>
      </section>
    `:i`
    <${x} title=${r("push")} onClose=${a} footer=${!n&&m}>
      ${n?i`
              <${Yo} room=${t} />
            `:u}
    <//>
  `}var Sc=900;function Mi({socket:e,code:t}){let[o,n]=h(null);return k(()=>Tc(e),[e]),k(()=>Ec(t),[t]),k(()=>{let[s,a]=[e.state.peek(),0],l=e.state.subscribe(c=>{let m=s&&c&&_c(s,c);m&&As()&&(a=setTimeout(()=>n(m),Sc)),s=c});return()=>(l(),clearTimeout(a))},[e]),o&&i`
      <${Ne} reason=${o} room=${t} onClose=${()=>n(null)} />
    `}function _c(e,t){let{room:o,legal:n,view:s}=t,a=e.legal.length||!e.view||!e.room.slow,l=t.seat!==null&&!n.length&&s&&!s.sheet;return a&&l&&o.slow&&o.seats.some(c=>c?.elsewhere)?"turn":Li(t)&&!Li(e)?"evening":null}var Li=({room:{plan:e},person:t})=>e&&[...e.coming,...e.not_coming].includes(t??"");function Tc(e){let{pathname:t}=ct.peek(),o=a=>e.send({type:"look",on:a}).catch(()=>{}),n=()=>o(!document.hidden);document.addEventListener("visibilitychange",n);let s=[()=>document.removeEventListener("visibilitychange",n),e.troubled.subscribe(a=>!a&&document.hidden&&o(!1)),ct.subscribe(a=>{let l=e.state.peek()?.room;a.pathname!==t&&(l?.slow||l?.name)&&o(!1)})];return()=>s.forEach(a=>a())}function Ec(e){async function t(){if(document.hidden)return;let n=await navigator.serviceWorker?.getRegistration();for(let s of await n?.getNotifications?.()??[])s.data?.url===xe(`/r/${e}`)&&s.close()}let o=()=>t().catch(console.warn);return o(),document.addEventListener("visibilitychange",o),()=>document.removeEventListener("visibilitychange",o)}var Oc=["sit","ask_seat","claim"];function D({session:e,command:t,kind:o="",onSent:n,children:s}){function a(){n?.(),Oc.includes(t.type)?e.askByName(t):e.ask(t)}return i`
    <button class="button ${o}" onClick=${a}>${s}</button>
  `}var dt=({session:e,page:t,kind:o="",children:n})=>i`
  <button class="button ${o}" onClick=${()=>e.open(t)}>${n}</button>
`,Cs=({room:e,path:t,kind:o,children:n})=>i`
  <a class=${o} href=${w(t)} target=${wt(e).length>1?"_blank":void 0}>
    ${n}
  </a>
`,pn=({match:e,...t})=>i`
  <${Cs} path="/m/${e}?room=${t.room.code}" ...${t} />
`;var Pi=10,Ac=5e3;function Di({session:e,state:{room:t}}){let[,o]=h(0),n=(Date.now()/1e3-(t.called_at??0))/60,s=Math.min(Pi,Math.ceil(Pi-n));N(()=>o(Date.now()),s>0?Ac:null);let a=y(async()=>s>0||e.ask({type:"call"}));return t.name&&i`
      <button class="button" aria-disabled=${s>0} onClick=${a}>
        <${J} name="bell" />
        ${s>0?r("call.again",{n:s}):r("call")}
      </button>
    `}var Cc=6e4;async function fn(e,t){let o=await fetch(w(`/api/v1${e}`),{headers:{Authorization:`Bearer ${E.peek().token}`}}).catch(()=>Promise.reject(new yt("offline")));if(!o.ok)throw new yt("unavailable");let n=URL.createObjectURL(await o.blob());Object.assign(document.createElement("a"),{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(n),Cc)}var dn=({room:{plan:e},person:t})=>!!(e&&t&&![...e.coming,...e.not_coming].includes(t));function Bs({session:e,state:{room:t,person:o}}){let n=(s,a)=>i`
    <button
      class="button answer"
      aria-pressed=${t.plan?.[s?"coming":"not_coming"].includes(o??"")}
      onClick=${()=>e.ask({type:"answer",coming:s})}
    >
      ${a}
    </button>
  `;return[n(!0,r("plan.yes")),n(!1,r("plan.no"))]}function Ni(e){let{room:t}=e.state,{plan:o}=t,n=y(()=>fn(`/rooms/${t.code}/calendar.ics`,"sobremesa.ics"));if(!o)return null;let s=(a,l)=>l.length>0&&i`
      <p>${r("labelled",{label:a,text:H(l.map(c=>A(t,c)))})}</p>
    `;return i`
    <p class="evening-time">
      <time datetime=${new Date(1e3*o.at).toISOString()}>${Se(o.at)}</time>
      <small>
        ${[r("plan.your_time"),o.weekly&&r("plan.weekly")].filter(Boolean).join(" · ")}
      </small>
    </p>
    <div class="buttons"><${Bs} ...${e} /></div>
    <div class="answered" role="status">
      ${[s(r("plan.coming"),o.coming),s(r("plan.not_coming"),o.not_coming)]}
    </div>
    <button class="button" onClick=${n}>
      <${J} name="calendar" />
      ${r("plan.calendar")}
    </button>
  `}var Bc=500;function Fi(e){try{let t=new URL(e??"");return t.protocol==="https:"&&!t.username&&!t.password?t:null}catch{return null}}function Ic(e){let t=/^[\w-]+(\.[\w-]+)+(\/\S*)?$/.test(e);return Fi(t?`https://${e}`:e.match(/\bhttps:\/\/\S+/i)?.[0])}function $n({room:e}){let t=Fi(e.link);return t&&i`
      <a class="button video-link" href=${t.href} target="_blank" rel="noopener noreferrer">
        ${r("link.join")}
        <small dir="ltr">${t.host}</small>
      </a>
    `}function Hi({session:e,state:t,onClose:o}){let[n,s]=h(t.room.link??""),a=y(async()=>{let l=n.trim()&&Ic(n.trim())?.href;if(l===void 0||l.length>Bc)return T(r("link.bad"));await e.ask({type:"set_table",link:l})&&o()});return i`
    <${x} title=${r("link")} onClose=${o}>
      <form class="stack" onSubmit=${K(a)}>
        <${at}
          label=${r("link.address")}
          value=${n}
          onInput=${s}
          placeholder="https://"
          inputmode="url"
          autocapitalize="none"
          autocomplete="off"
          spellcheck=${!1}
          autofocus
        />
        <p class="aside">${r("link.how")}</p>
        <button class="button primary">${r("save")}</button>
      </form>
    <//>
  `}var ho=e=>!!(e.name||e.link);function qi(e){let{session:t,state:o}=e,{room:n}=o,s=(a,l)=>rt(o)&&i`
      <${dt} session=${t} page=${a} kind="quiet">${l}<//>
    `;return i`
    <${Ni} ...${e} />
    <${Di} ...${e} />
    <${$n} room=${n} />
    <div class="buttons">
      ${n.name&&s("plan",n.plan?r("plan.change"):r("plan.set"))}
      ${s("link",n.link?r("link.change"):r("link.pin"))}
    </div>
  `}var zi=e=>ho(e.state.room)&&i`
    <section class="panel gathering">
      <h2>${e.state.room.plan?r("plan"):r("gathering")}</h2>
      <${qi} ...${e} />
    </section>
  `,Gi=({session:e,state:t,onClose:o})=>i`
  <${x} title=${r("gathering")} kind="gathering" onClose=${o}>
    <${qi} session=${e} state=${t} />
  <//>
`;var Uc=["none","turns","winner"];function Fe({session:e,state:t}){let o=t.room.rotation??"none";if(!nn(t.room))return null;let n=i`
    <p class="aside">${r(`rotation.${o}.how`)}</p>
  `;return tt(t)?i`
    <${qt}
      label=${r("rotation")}
      kind="rotation"
      value=${o}
      choices=${Uc.map(s=>({value:s,label:r(`rotation.${s}`)}))}
      onChange=${s=>e.ask({type:"set_table",rotation:s})}
    />
    ${n}
  `:o!=="none"&&n}var Rc=500;function hn({room:e,host_ms:t}){return Re(e)?r("start.waiting",{name:Re(e)}):t==null?r("start.no_host"):""}function gn({session:e,state:{room:t,host_ms:o}}){let[,n]=h(0),s=o!=null&&Le(t);if(N(()=>n(performance.now()),s?Rc:null),!s)return null;let a=Math.max(1,Math.ceil((e.heardAt+o-performance.now())/1e3));return i`
    <p class="aside centred" role="timer">
      ${r("host.countdown",{name:A(t,t.host_person),n:a})}
    </p>
  `}function He(e){return e.seat!==null?"":[e.watching&&r(`watching.${e.watching}`),Lc(e)].filter(Boolean).join(" ")}function Lc({room:e,person:t}){if(Pt(e,t)!==null)return r("queue.kept");let o=po(e,t);return o?e.phase==="playing"&&Qt(e).length?Re(e)?r("queue.asked",{name:Re(e)}):r("start.no_host"):o===1?r("queue.first"):r("queue.place",{n:o}):""}function qe({session:e,state:t,kind:o="primary"}){let{room:n,person:s}=t,a=n.claims?.find(({person:p})=>p===s),l=a&&ft(n,a.claimed)?.seat!=null&&fo(n,a).length>0,c=Pt(n,s),m=(p,f,d=o)=>i`
    <${D} session=${e} kind=${d} command=${p}>${f}<//>
  `;if(c!==null)return m({type:"sit",seat:c},r("chair.back"));if(t.seat!==null||!Le(n)||l)return null;if(po(n,s))return m({type:"withdraw"},r("queue.leave"),"leave-queue");let u=n.phase==="lobby"&&n.seats.includes(null);return m({type:"ask_seat"},r(u?"sit":"queue.join"))}var fe=e=>({names:H(e.map(Y)),n:e.length});function ze(e){let t=(e.next_seats??[]).flatMap(p=>ft(e,p)??[]),o=p=>e.seats[p.seat??-1]?.ready,n=wt(e).filter(p=>p.seat!==null),s=n.filter(({person:p,seat:f,away:d})=>d&&(e.next_seats?.[f??-1]??p)===p),a=s.filter(p=>p.gone),l=t.filter(p=>p.seat!==null&&!p.away),c=l.length?l:n.filter(p=>!p.away),m=e.slow?n.filter(p=>!e.seats[p.seat??-1]?.stand_in):c,u=m.filter(o);return{players:t,gone:a,steppedOut:s.filter(p=>!p.gone),asked:u,awaited:e.slow||l.length||!u.length?m.filter(p=>!o(p)):[],stalled:e.kind!=="private"&&(a.length>0||!n.length)}}var Is=e=>e.seats.every((t,o)=>(t?.person??null)===e.next_seats?.[o]),go=e=>e.seats.some((t,o)=>t?.away||t?.bot&&!e.result?.[o]?.bot)||e.unrated==="left_early";function yn(e){let{room:t,person:o}=e,{players:n,asked:s,awaited:a,gone:l,steppedOut:c,stalled:m}=ze(t),u=f=>f.person===o;if(t.kind==="daily")return"";if(t.held&&!e.is_host)return r("rematch.held",{name:A(t,t.host_person)});if(m)return l.length?r("rematch.gone",fe(l)):"";if(c.length&&t.kind!=="private")return r("rematch.stepped_out",fe(c));if(a.some(u))return s.length?r("rematch.asked",fe(s)):"";let p=a.length?r("rematch.awaited",fe(a)):"";return a.some(f=>f.elsewhere)&&(p+=` ${r("slow.may_close")}`),!a.length&&!s.length&&!e.is_host&&(p=hn(e)),n.some(u)?e.seat===null?`${r("rematch.you_play")} ${p}`.trim():p:`${e.seat===null?He(e):r("rematch.you_rest")} ${p}`.trim()}function Ki({session:e,state:t,onClose:o}){let{room:n,seat:s,person:a}=t,{players:l,awaited:c,stalled:m}=ze(n),u=kt=>kt.person===a,p=n.kind!=="daily",f=!e.frame,d=wt(n).length>1,$=n.kind==="quick"&&s!==null,g=rt(t)&&c.length>0&&!c.some(u),b=f&&s!==null&&l.some(u)&&!!n.queue?.length,C=$&&!m&&go(n)&&c.some(u),U=(kt,Nt)=>i`
    <${D} session=${e} command=${{type:kt}} onSent=${o}>${Nt}<//>
  `,j=kt=>i`
    <${dt} session=${e} page=${kt}>${r(kt)}<//>
  `,Ot=(kt,Nt)=>i`
    <a class="button" href=${w(kt)}>${Nt}</a>
  `;async function jt(){o(),await e.ask({type:"reopen"})&&e.ask({type:"start"})}return i`
    <${x} title=${r("result.more")} kind="menu" onClose=${o}>
      <div class="menu-pages">
        ${tt(t)&&j("change")}
        <${pn} room=${n} match=${n.match} kind="button">${r("review")}<//>
        ${g&&i`
            <button class="button" onClick=${jt}>${r("rematch.now")}</button>
          `}
        ${tt(t)&&d&&U("reopen",r("reopen"))}
        ${b&&U("leave",r("leave.for_next"))}
        ${C&&U("rematch",r("rematch.anyway"))}
        ${$&&!go(n)&&Ot(`/quick?game=${n.game}`,r("quick.again"))}
        ${d&&j("chat")} ${p&&j("people")}
        ${p&&f&&j("standings")} ${ho(n)&&j("gathering")}
        ${n.slow&&j("slow")} ${rt(t)&&!n.name&&j("keep")}
        ${Ot("/",r("home"))}
      </div>
      <${Fe} session=${e} state=${t} />
    <//>
  `}var ji=e=>[...e.keys()].sort((t,o)=>(e[t].place??0)-(e[o].place??0));function wn(e,t){let o=n=>ji(e).map(s=>n[s]);return Ro(o(W(e)),o(t))}var Us=({outcome:e})=>e&&i`
    <span class="pill outcome ${e}">${r(`outcome.${e}`)}</span>
  `,Rs=({change:e})=>e!=null&&i`
    <small class=${V({"rating-change":!0,up:e>0,down:e<0})}>
      ${r("rating_change",{change:e?Ht(e):"±0"})}
    </small>
  `;function ee(e,t=null){let o=W(e),n=l=>o.filter((c,m)=>e[m].outcome===l),[s,a]=[n("won"),n("drew")];return t!==null&&e[t].outcome==="won"?r("headline.you_won"):s.length?r("headline.won",{names:H(s),n:s.length}):a.length===e.length?r("headline.all_drew"):a.length?r("headline.drew",{names:H(a)}):r("headline.no_winner")}function Mc({played_on_by:e,took_over_from:t=[]},o){let n=r(o?"played_on_by.bot.you":"played_on_by.bot");return[t.length&&r("took_over_from",{names:H(t.map(Y))}),e&&(e.bot?n:r("played_on_by",{name:Y(e)}))].filter(Boolean)}function bn({players:e,totals:t,you:o=null}){let n=W(e);return i`
    <ol class="rows outcomes">
      ${ji(e).map(s=>i`
          <li class=${V({you:s===o})}>
            <span class="who">
              <bdi translate=${!1}>${n[s]}</bdi>
              ${[...e[s].bot||e[s].program?[r("bot")]:[],...s===o?[r("you")]:[],...Mc(e[s],s===o)].map(a=>i`
                  <small>${a}</small>
                `)}
              <${Rs} change=${e[s].rating_change} />
            </span>
            <span class="standing">
              <${Us} outcome=${e[s].outcome} />
              <b>${I(t[s])}</b>
            </span>
          </li>
        `)}
    </ol>
  `}function yo(e,t){let o=`${e.phase} ${$i(e)}`,n=lt(o);k(()=>{n.current!==o&&t.refresh(),n.current=o},[o])}function Ls(e){let t=v(e.kind==="daily"?null:`/rooms/${e.code}/standings`);return yo(e,t),t}var Ms=({state:e,entries:t,caption:o})=>i`
  <table class="figures standings">
    <thead>
      <tr>
        <th scope="col">${o??r("standings.player")}</th>
        <th scope="col">${r("standings.won")}</th>
        <th scope="col">${r("standings.drawn")}</th>
        <th scope="col">${r("standings.played")}</th>
      </tr>
    </thead>
    <tbody>
      ${t.map(n=>i`
          <${Pc} key=${n.person} entry=${tn(e.room,n)} you=${e.person} />
        `)}
    </tbody>
  </table>
`;function Pc({entry:e,you:t}){let{points_for:o=0,points_against:n=0}=e,s=o!==0||n!==0;return i`
    <tr class=${V({you:e.person===t})}>
      <th scope="row">
        <bdi translate=${!1}>${Y(e)}</bdi>
        ${s&&i`
            <small>
              ${r("standings.points",{scored:I(o),conceded:I(n)})}
            </small>
          `}
      </th>
      <td><b>${e.won}</b></td>
      <td>${e.drawn??0}</td>
      <td>${e.played}</td>
    </tr>
  `}function kn({state:e,kind:t="",children:o}){let{evening:n=[],entries:s=[]}=Ls(e.room).data??{};return s.length<2?null:i`
    <section class="tally-so-far ${t}">
      <${Ms}
        state=${e}
        entries=${n.length?n:s}
        caption=${r(n.length?"standings.evening":"standings.all")}
      />
      ${o}
    </section>
  `}var Dc=6e4,Nc=["yesterday","today"];function xn({state:e,kind:t=""}){let{room:o}=e,n=v(o.name?`/rooms/${o.code}/daily`:null);yo(o,n),N(()=>document.hidden||n.refresh(),o.name?Dc:null),Yt(n.refresh);let s=Object.entries(n.data?.games??{});return s.length?i`
    <section class="table-dailies ${t}">
      <${t==="panel"?"h2":"h3"}>${r("daily")}<//>
      ${s.map(([l,c])=>i`
          <${Fc} key=${l} state=${e} game=${l} rows=${c} />
        `)}
    </section>
  `:null}function Fc({state:{room:e,person:t},game:o,rows:n}){let s=Nc.filter(l=>l==="today"||n.some(c=>c[l]!==null)),a=n.some(l=>l.person===t&&l.today!==null);return i`
    <table class="figures standings">
      <thead>
        <tr>
          <th scope="col">${q(o).title}</th>
          ${s.map(l=>i`
              <th scope="col">${r(`dailies.${l}`)}</th>
            `)}
        </tr>
      </thead>
      <tbody>
        ${n.map(l=>i`
            <tr key=${l.person} class=${V({you:l.person===t})}>
              <th scope="row"><bdi translate=${!1}>${Y(tn(e,l))}</bdi></th>
              ${s.map(c=>i`
                  <td>${l[c]===null?"–":I(l[c])}</td>
                `)}
            </tr>
          `)}
      </tbody>
    </table>
    ${!a&&i`
        <${Cs} room=${e} path="/daily?game=${o}" kind="button quiet">
          ${r("daily.play")}
        <//>
      `}
  `}var Hc=10;function Wi(e){let{session:t,state:o,onClose:n}=e,{room:s}=o,a=Ls(s),l=rt(o)&&i`
      <${dt} session=${t} page="keep">${r(s.name?"keep.rename":"keep")}<//>
    `;return i`
    <${x} title=${s.name??r("standings")} onClose=${n} footer=${l}>
      ${a.data?i`
              <${qc} ...${e} standings=${a.data} />
            `:i`
              <${_} ...${a} />
            `}
      <${xn} state=${o} />
      <${zc} room=${s} />
    <//>
  `}function qc({session:e,state:t,onClose:o,standings:n}){let[s,a]=h(r("standings.all"));if(!n.entries.length)return i`
      <p class="aside">${r("standings.none")}</p>
    `;let l={[r("standings.all")]:n.entries};n.evening.length&&(l[r("standings.evening")]=n.evening);for(let[m,u]of Object.entries(n.games))l[q(m).title]=u;let c=me(t.room).filter(({person:m})=>n.entries.some(u=>u.person===m));return i`
    <${F}
      bare
      label=${r("standings")}
      value=${s}
      onChange=${a}
      choices=${Object.keys(l).map(m=>({value:m,label:m}))}
    />
    <${Ms} state=${t} entries=${l[s]??n.entries} />
    ${c.length>0&&i`
        <details>
          <summary>${r("claim.ask")}</summary>
          <div class="buttons">
            ${c.map(m=>i`
                <${D}
                  session=${e}
                  command=${{type:"claim",person:m.person}}
                  onSent=${o}
                >
                  ${r("claim.as",{name:Y(m)})}
                <//>
              `)}
          </div>
        </details>
      `}
  `}function zc({room:e}){let t=Lt(`/rooms/${e.code}/matches?limit=${Hc}`,"matches");yo(e,t);let o=y(()=>fn(`/rooms/${e.code}/matches.csv`,"sobremesa-matches.csv")),n=t.rows;return t.error?i`
      <${_} ...${t} />
    `:n.length?i`
    <button class="button" onClick=${o}>
      <${J} name="download" />
      ${r("standings.download")}
    </button>
    <h3>${r("standings.matches")}</h3>
    <ul class="rows">
      ${n.map(({match:s,game:a,options:l,players:c,totals:m,finished:u})=>i`
          <li key=${s}>
            <${pn} room=${e} match=${s}>
              <span class="who">
                ${ee(c)}
                <small>${Ro(W(c),m.map(I))}</small>
                <small>${`${Q({game:a,options:l})} · ${it(u)}`}</small>
              </span>
            <//>
          </li>
        `)}
    </ul>
    <${Mt} more=${t.more} />
  `:null}var Vi=864e5,Gc=365*Vi,Kc="20:00";function Ps(e){let t=new Date(e-6e4*new Date(e).getTimezoneOffset()).toISOString();return{date:t.slice(0,10),time:t.slice(11,16)}}function Yi({session:e,state:t,onClose:o}){let{plan:n}=t.room,s=Date.now(),a=n?Ps(1e3*n.at):{...Ps(s+Vi),time:Kc},[l,c]=h(a.date),[m,u]=h(a.time),[p,f]=h(n?.weekly??!1),d=n&&l===a.date&&m===a.time,$=y(async()=>{let b=d?n.at:new Date(`${l}T${m}`).getTime()/1e3;if(!d&&1e3*b<Date.now())return T(r("plan.past"));let C=d?n.time_zone:Intl.DateTimeFormat().resolvedOptions().timeZone;await e.ask({type:"plan",at:b,time_zone:C,weekly:p})&&(d||e.ask({type:"answer",coming:!0}),o())}),g=i`
    <button class="button primary" form="plan-form">${r("save")}</button>
  `;return i`
    <${x} title=${r("plan")} onClose=${o} footer=${g}>
      <form id="plan-form" class="stack" onSubmit=${K($)}>
        <div class="day-and-hour">
          <${at}
            label=${r("plan.date")}
            type="date"
            value=${l}
            onInput=${c}
            max=${Ps(s+Gc).date}
            required
          />
          <${at}
            label=${r("plan.time")}
            type="time"
            value=${m}
            onInput=${u}
            required
          />
        </div>
        <${Z} label=${r("plan.weekly")} on=${p} onChange=${f} />
        <p class="aside">${n&&!d?r("plan.asks_again"):r("plan.zones")}</p>
      </form>
      ${n&&i`
          <${B}
            label=${r("plan.clear")}
            warning=${r("plan.clear.warning")}
            onConfirm=${()=>(e.ask({type:"plan",at:null}),o())}
          />
        `}
    <//>
  `}function Xi({session:e,state:t,onClose:o}){let{room:n}=t,[s,a]=h(n.game),[l,c]=h(n.aids!==!1),m=q(s);async function u(f){await e.ask({type:"set_rules",...f})&&(rn(n.game,{seats:n.seats.length,options:n.options}),l!==(n.aids!==!1)&&e.ask({type:"set_table",aids:l}),o())}let p=i`
    <button class="button primary" form="rules-form">${r("change.save")}</button>
  `;return i`
    <${x} title=${r("change")} onClose=${o} footer=${p}>
      <${F}
        label=${r("game")}
        value=${s}
        onChange=${a}
        choices=${$t.map(f=>({value:f.id,label:f.title}))}
      />
      <${De}
        key=${s}
        game=${m}
        initial=${{...jc(n,m),turn_seconds:n.turn_seconds??null}}
        clockless=${n.slow}
        kind="stack"
        onChosen=${u}
        after=${i`
          <${Z} label=${r("aids.allowed")} on=${l} onChange=${c} />
        `}
      />
    <//>
  `}function jc(e,t){if(t.id===e.game)return{seats:e.seats.length,options:e.options};let o=Ie(e).length,n=Me(t);return n&&n.seats>=Math.min(o,Math.max(...t.seats))?n:{seats:t.seats.find(a=>a>=Math.max(o,e.seats.length))??t.seats.at(-1),options:Wc(e,t)}}function Wc(e,t){let o=q(e.game),n=o.presets[Pe(o,e.seats.length,e.options)],{options:s}=t.presets.find(({name:c})=>c===n?.name)??t.presets[0],a=e.options.max_deals;return a!==Rt(o,n?.options??{}).max_deals?{...s,max_deals:a}:s}var Vc=40;function Ji({session:e,state:t,onClose:o}){let{room:n}=t,[s,a]=h(n.name??"");async function l(){await e.ask({type:"keep",name:s.trim()})&&(T(r("keep.done")),o())}return i`
    <${x} title=${r(n.name?"keep.rename":"keep")} onClose=${o}>
      <form class="stack" onSubmit=${K(l)}>
        <p class="aside">${r("keep.how")}</p>
        <${at}
          label=${r("keep.name")}
          placeholder=${r("keep.example")}
          value=${s}
          onInput=${a}
          maxlength=${Vc}
          dir="auto"
          required
          autofocus
        />
        <button class="button primary">${r("save")}</button>
      </form>
      ${n.name&&n.owner===t.person&&i`
          <${B}
            label=${r("keep.release")}
            warning=${r("keep.release.warning")}
            onConfirm=${()=>(e.ask({type:"release"}),o())}
          />
        `}
    <//>
  `}var vn=({session:e,state:t})=>i`
  ${rt(t)&&i`
      <${Z}
        label=${r("lock")}
        on=${!!t.room.locked}
        onChange=${o=>e.ask({type:"set_table",locked:o})}
      />
    `}
  ${t.room.locked&&i`
      <p class="aside">${r("news.locked")}</p>
    `}
`;function Qi({session:e,state:t,person:o,onClose:n}){let{room:s}=t,[a,l]=h(!1),[c]=h(rt(t)&&!s.locked),m=A(s,o),u=y(async()=>{a&&!await e.ask({type:"set_table",locked:!0})||(e.ask({type:"remove",person:o}),n())}),p=i`
    <button class="button" onClick=${n}>${r("cancel")}</button>
    <button class="button primary" onClick=${u}>${r("remove",{name:m})}</button>
  `;return i`
    <${x} title=${r("remove",{name:m})} kind="menu" onClose=${n} footer=${p}>
      <p>${r(s.kind==="private"?"remove.until":"remove.warning",{name:m})}</p>
      ${c&&i`
          <${Z} label=${r("lock")} on=${a} onChange=${l} />
          <p class="aside">${r("lock.why")}</p>
        `}
    <//>
  `}function Zi({session:e,state:t,then:o,onClose:n}){let s=y(async()=>{await Et(),n(),o&&e.ask(o)}),a=y(c=>nt("PATCH","/me",{face:c})),l=ft(t.room,t.person)?.face;return i`
    <${x} title=${r(o?"identity.needed":"identity")} onClose=${n}>
      <form class="stack" onSubmit=${K(s)}>
        <${ht} ...${St()} autofocus=${!!o} />
        ${!o&&i`
            <${Go} value=${l} onChange=${a} />
          `}
        <button class="button primary">${r(o?"continue":"save")}</button>
      </form>
    <//>
  `}var Yc=20,Xc=.99;function de(e){let t=Math.abs(e)<10?Number(e.toPrecision(2)):Math.round(e);return r("coach.points",{n:t,points:t.toLocaleString(gt())})}function Ds(e,t){let o=`the.${e===t.uomoNero?"uomo_nero":xs(e,t)??ae(e)}`;return r(ut(o)?o:"the.card",{card:Yr(e,t)})}function Jc(e,t){let o=e.map(n=>{let s=ae(n)===1?"ace":xs(n,t);return s?r(`rank.${s}`):`${ae(n)}`});return new Intl.ListFormat(gt(),{type:"disjunction"}).format(new Set(o))}var Ns=({kind:e})=>e.endsWith("_all");function Qc(e){let t=Math.round(10*e);return e===1?r("odds.certain"):r(t===0?"odds.rarely":t===10?"odds.nearly_always":"odds.in_ten",{n:t})}function Zc({kind:e,cards:t=[],count:o,value:n,chance:s},{game:a}){if(e.endsWith("_risk"))return[s===0?".none":"",0];if(e==="takes")return[t.length?".suit":"",t.length];if(e==="last_capture")return["",t.length];if(e==="plays_for_all"||e==="all_in_reach")return[ut(`fact.${e}.${a}`)?`.${a}`:"",o??0];if(e==="ducks")return[n?"":".none",n??0];if(e==="wins_trick"){let l=(P[a].lowestWins?-1:1)*(n??0);return[l>0?"":l?".costly":".none",Math.abs(l)]}return[o===0?".none":"",o??n??0]}function $e(e,t){let{kind:o,cards:n=[],count:s,value:a,seat:l,chance:c,points:m}=e,{game:u,pack:p,names:f}=t,[d,$]=Zc(e,t),g=n.map(j=>Ds(j,p)),b=r(`fact.${o}${d}`,{n:$,count:s??0,value:a??0,cards:H(g),ranks:Jc(n,p),suit:n.length?r(`suit.${Vr(n[0],p)}`):"",name:f[l??0],first:g[0]??"",second:g[1]??"",feat:r(ut(`coach.feat.${u}`)?`coach.feat.${u}`:"coach.feat"),odds:Qc(Ns(e)?Math.min(c??0,Xc):c??0),points:de(m??a??0)}),C=b[0].toUpperCase()+b.slice(1);return(o.includes("sweep")||o==="nothing_to_take")&&a&&a<=Yc?`${r("fact.leaves",{value:a})} ${C}`:C}var Sn=({label:e,cards:t,pack:o})=>i`
  <span class="move">
    <small>${e}</small>
    <${Zr} cards=${t} pack=${o} />
  </span>
`,Ge=({label:e,move:t,pack:o})=>i`
  <${Sn}
    label=${t.build?`${e} · ${r("review.build",{n:t.build})}`:e}
    cards=${Ho(t)}
    pack=${o}
  />
`,Ke=({label:e,move:t,facts:o=[],setting:n})=>i`
  <div class="explained">
    <${Ge} label=${e} move=${t} pack=${n.pack} />
    <ul>
      ${o.map(s=>i`
          <li>${$e(s,n)}</li>
        `)}
    </ul>
  </div>
`;function Fs({stage:e,move:t,facts:o}){let[n,s]=h(!1),a=o.filter(u=>!u.move),[l,...c]=o.filter(u=>u.move),m=$e(o[0],e);return k(()=>ce(m),[m]),i`
    <div class="advice hint-reason">
      <p>${m}</p>
      ${o.length>1&&i`
          <button onClick=${()=>s(!0)}>${r("coach.why")}</button>
        `}
    </div>
    ${n&&i`
        <${x} title=${r("hint")} kind="reasons" onClose=${()=>s(!1)}>
          <${Ke} label=${r("hint")} move=${t} facts=${a} setting=${e} />
          ${l&&i`
              <${Ke}
                label=${r("coach.instead")}
                move=${l.move}
                facts=${c}
                setting=${e}
              />
              <p><b>${$e(l,e)}</b></p>
            `}
          ${o.some(u=>u.chance&&!Ns(u))&&i`
              <p class="aside">${r("coach.odds")}</p>
            `}
        <//>
      `}
  `}var ta=e=>e.map(ae).join(" + ");function tm({topic:e,move:t},{game:o,options:n}){let s=Ho(t),a=s.map(l=>Ds(l,P[o].pack(n)));return r(ut(`guide.${e}.${o}`)?`guide.${e}.${o}`:`guide.${e}`,{card:a[0],cards:H(a),sum:ta(s),taken:ta(s.slice(1)),value:t.build??ae(s[0]),count:s.length})}function em({foregone:e,room:t}){return e?r("guide.foregone"):r(t.seats.length===2?"guide.waiting.rival":"guide.waiting")}function Hs({session:e,state:t}){let{room:o,lesson:n}=t,[s,a]=h(!1),l=t.view&&e.stageOf(t,t.view).advice,c=!s&&!l&&n?.step===0,m=c?r(`guide.welcome.${o.game}`):n&&tm(n,o);return i`
    <div class="banner guide">
      <p>
        <span role="status">${m}</span>
        ${!n&&em(t)}
      </p>
      <div class=${V({answers:!0,spare:!c})}>
        <button
          class="button primary"
          aria-disabled=${!n}
          onClick=${()=>c?a(!0):n&&e.askHint()}
        >
          ${r(c?"next":"guide.show")}
        </button>
      </div>
    </div>
  `}function qs({game:e,options:t},o){let n=[...lo(e,t),e,t.deck,t.sevens];return r(n.map(s=>`${o}.${s}`).find(ut)??o)}function oe({stage:e,sheet:t}){let o=le(e),n=P[e.game].lowestWins?-1:1,s=Math.max(...e.view.totals.map(m=>I(m).length)),a=lo(e.game,e.options).map(m=>Wo(e.game,m)),l=m=>Ko(e)&&e.options.teams&&i`
      <span class="side-mark ${zo(e,e.seat,m)}" />
    `,c=m=>o.map(([u])=>i`
        <td>${m(u)}</td>
      `);return i`
    <div class="sheet-frame">
      <table
        class=${V({figures:!0,sheet:!0,wide:o.length>2,widest:o.length>4})}
        style=${{"--sides":o.length,"--digits":s}}
      >
        <thead>
          <tr>
            <td />
            ${o.map(m=>i`
                <th scope="col" class=${V({you:m.includes(e.seat??-1)})}>
                  ${l(m[0])}
                  ${m.map(u=>i`
                      <bdi translate=${!1} title=${e.names[u]}>${e.names[u]}</bdi>
                    `)}
                </th>
              `)}
          </tr>
        </thead>
        <tbody class="sums">
          <tr class="totals">
            <th scope="row">
              ${r("sheet.total")}
              ${n<0&&i`
                  <small>${r("lowest_wins")}</small>
                `}
            </th>
            ${c(m=>I(e.view.totals[m]))}
          </tr>
          <tr>
            <th scope="row">${r("sheet.deal")}</th>
            ${c(m=>Ht(t.points[m]))}
          </tr>
        </tbody>
        <tbody>
          ${t.lines.map(({kind:m,counts:u,points:p})=>i`
              <tr>
                <th scope="row">
                  ${qs(e,`line.${m}`)}
                  <small>${qs(e,`why.${m}`)}</small>
                </th>
                ${c(f=>i`
                    <b
                      class=${V({up:n*p[f]>0,down:n*p[f]<0})}
                    >
                      ${p[f]?Ht(p[f]):"–"}
                    </b>
                    ${ut(`count.${m}`)&&i`
                        <small>${r(`count.${m}`,{n:u[f]})}</small>
                      `}
                  `)}
              </tr>
            `)}
        </tbody>
      </table>
      ${a.length>0&&i`
          <p class="aside centred">${r("sheet.house_rules",{rules:a.join(" · ")})}</p>
        `}
    </div>
  `}function je({stage:e,sheet:t}){let o=t.lines.find(({kind:s})=>s==="cappotto"||s==="moon");if(!o)return null;let n=P[e.game].penalties?.(e.pack)??[];return i`
    <div class="cappotto">
      <div class="fan" aria-hidden="true">
        ${n.map((s,a)=>i`
            <span style=${{"--turn":a/(n.length-1)-.5}}>
              <${qo} line=${s} pack=${e.pack} />
            </span>
          `)}
      </div>
      <strong>${qs(e,"cappotto")}</strong>
      <p>${r("cappotto.by",{name:e.names[o.counts.indexOf(1)]})}</p>
    </div>
  `}var _n=({verdict:e})=>e!==null&&i`
    <p class=${e?"proof up":"proof down"} title=${r("proof.why")}>
      <${J} name=${e?"shield":"close"} />
      ${r(e?"proof.good":"proof.bad")}
    </p>
  `;var ne=({kind:e})=>e==="practice"||e==="guided",wo=({match:e,code:t},o)=>`/m/${e}?room=${t}&deal=${o+1}`,We=({match:e,room:t,deal:o})=>`${t?`/rooms/${t}`:""}/matches/${e}/deals/${o}`;function Tn({match:e,room:t,deal:o,frame:n},s){let[a,l]=[`/m/${e}`,L("from")];return l?.split("?")[0]===a?l:`${a}?deal=${o+1}&${t?`room=${t}`:`seat=${s}`}&move=${n}`}async function zs({path:e,...t},o){let{code:n}=await nt("POST",`${e}/practice`,t);G(`/r/${n}?${new URLSearchParams({from:o})}`)}function En({kind:e="",path:t,seat:o,frame:n,better:s}){let a=y(()=>zs({path:t,seat:o,frame:n,better:s},ct.value.pathname+ct.value.search));return i`
    <button class="button ${e}" onClick=${a}>${r("coach.try")}</button>
  `}function ea({game:e}){let t=y(async()=>{G(`/r/${(await nt("POST","/guided-deals",{game:e})).code}`)});return ut(`guide.welcome.${e}`)&&i`
      <button class="button" onClick=${t}>${r("guide.start")}</button>
    `}var om=1500;function Gs({session:e,state:t}){let{room:o}=t,n=t.seat??0,s=t.view,[a,l]=h(null),c=Ut(s.deal,om),m=o.first_try,u=m?Tn(m,n):wo(o,s.deal),p=y(()=>m?zs({path:We(m),seat:n,frame:m.frame,better:m.better},u):mo(q(o.game),"easy")),f=i`
    <a class="button" href=${w(u)}>${r(m?"practice.back":"review")}</a>
    <button class="button primary" onClick=${p}>
      ${r(m?"coach.try":"practice.play")}
    </button>
  `,d=I(s.sheet.points[n]);return i`
    <div class="room-action">
      <button class="button primary" onClick=${()=>l(!0)}>${r("sheet")}</button>
    </div>
    ${(a??c)&&i`
        <${x}
          title=${r("sheet")}
          kind="scores"
          onClose=${()=>l(!1)}
          footer=${f}
        >
          <p>
            ${m&&`${r("practice.compared",{now:d,before:I(m.points)})} `}
            ${r(o.kind==="guided"?"guide.end":"practice.nothing")}
          </p>
          <${oe} stage=${e.stageOf(t,s)} sheet=${s.sheet} />
          <a class="button" href=${w("/")}>${r("home")}</a>
        <//>
      `}
  `}function Ks({state:{room:e,seat:t,view:o,legal:n}}){let s=e.first_try;if(!s)return null;let a=n.length>0&&`${o?.hand}`==`${s.hand}`,l=a?s.made:s.better;if(!l)return null;let c=r("practice.back");return i`
    <div class="banner guide second-try">
      <${Ge}
        label=${r(a?"review.made":"review.better")}
        move=${l}
        pack=${P[e.game].pack(e.options)}
      />
      <p role="status">${r(a?"practice.before":"practice.after")}</p>
      <a class="icon-button" href=${w(Tn(s,t??0))} aria-label=${c} title=${c}>
        <${J} name="back" />
      </a>
    </div>
  `}function Ve({game:e,options:t,seats:o=q(e).seats[0]}){let n=P[e],s=Rt(q(e),t??{}),a=n.pack(s),l=[...n.lesson(s,o).filter(m=>m!==!1),...lo(e,s).map(m=>oa(n,m))],c=[s.teams&&r(s.sides===2?"lesson.teams.of_three":"lesson.teams"),r(n.lowestWins?"lesson.lowest":"lesson.highest",{ending:zt(s,e)})];return i`
    <ol class="lesson">
      ${l.map(m=>na(m,a))}
      <li class="goal">${sa(c)}</li>
    </ol>
    ${!t&&nm(e,a)}
  `}function nm(e,t){let o=P[e],n=`lesson.sizes.${e}`;return o.houseRules&&i`
      <details>
        <summary>${r("lesson.variants")}</summary>
        <ul class="lesson">
          ${ut(n)&&i`
              <li>${r(n)}</li>
            `}
          ${Object.keys(o.houseRules).map(s=>na(oa(o,s),t))}
        </ul>
      </details>
    `}var oa=(e,t)=>[e.houseRules?.[t]??"",r(`lesson.rule.${t}`)],na=([e,...t],o)=>i`
  <li>
    <div class="spread"><${qo} line=${e} pack=${o} /></div>
    ${sa(t)}
  </li>
`,sa=e=>i`
  <p>${e.filter(Boolean).join(" ")}</p>
`;var sm={start:"22:00",end:"08:00"},rm=Array.from({length:24},(e,t)=>`${t}:00`.padStart(5,"0"));function js({label:e,on:t,change:o}){let[n,s]=h(null),a=y(async l=>{s(l),await o(l).finally(()=>s(null))});return i`
    <${Z} label=${e} on=${n??t} onChange=${a} />
  `}function ra({room:e}){let[t,o]=h(!1);if(Be())return i`
      <button class="button" onClick=${()=>o(!0)}>${r("push.switch")}</button>
      ${t&&i`
          <${x} title=${r("push")} onClose=${()=>o(!1)}>
            <${Yo} room=${e} />
          <//>
        `}
    `;let n=s=>s?un():Ui();return pe()&&i`
      <${js} label=${r("push.switch")} on=${!!Ct.value} change=${n} />
    `}var im=e=>new Date(`2000-01-01T${e}`).toLocaleTimeString(zr(),{timeStyle:"short"});function am({quiet:e}){let t=n=>Os("/quiet",!!n,n??void 0);function o(n,s){let a=n[s==="start"?"end":"start"],l=[...new Set([...rm,n[s]])].filter(c=>c!==a);return i`
      <${F}
        label=${r(`push.quiet.${s}`)}
        value=${n[s]}
        choices=${l.sort().map(c=>({value:c,label:im(c)}))}
        onChange=${c=>t({...n,[s]:c}).catch(At)}
      />
    `}return i`
    <${js}
      label=${r("push.quiet")}
      on=${!!e}
      change=${n=>t(n?sm:null)}
    />
    ${e&&i`
        <div class="push-hours">${o(e,"start")}${o(e,"end")}</div>
      `}
  `}var ia=()=>(pe()||Be())&&i`
    <section class="panel">
      <h2>${r("push")}</h2>
      <p class="aside">${r("push.what")}</p>
      <${ra} />
      ${Ct.value&&i`
          <${am} quiet=${Ct.value.quiet} />
        `}
    </section>
  `,aa=({code:e})=>Ct.value?i`
        <${js}
          label=${r("push.silence")}
          on=${Ct.value.silenced.includes(e)}
          change=${t=>Os(`/silenced/${e}`,t)}
        />
      `:i`
        <${ra} room=${e} />
      `;function On({room:e}){let t=v(`/me/transfers${e?`?room=${e}`:""}`,o=>nt("POST",o));return t.data?i`
    <p>${r("carry.how")}</p>
    <${Ce} picture=${t.data} />
  `:i`
      <${_} ...${t} />
    `}var Ws=()=>E.value.token&&i`
    <p class="aside">${r("carry.replaces",{name:E.value.name||r("guest")})}</p>
  `;async function lm(){let e=L("room");if(e)return`/r/${encodeURIComponent(e)}`;let t=(await st("/me/rooms").catch(()=>null))?.rooms[0];return t&&t.phase!=="finished"?`/r/${t.code}`:"/"}var cm=e=>ot("POST","/transfers/check",{code:e}).then(t=>t.own?"own":"other",t=>X(t,"not_found")?"spent":"other");function mm(){let e=ct.value.hash.slice(1),t=v(e,async()=>E.peek().token?cm(e):"other").data,o=y(async()=>{t!=="own"&&await Po("/transfers",{code:e}),G(await lm(),{replace:!0})}),n=i`
    <button class="button primary" onClick=${o}>${r("continue")}</button>
  `,s={own:i`
      <p>${r("carry.own")}</p>
      ${n}
    `,other:i`
      <p>${r("carry.arrive")}</p>
      <${Ws} />
      ${n}
    `,spent:i`
      <p role="alert">${r("carry.spent")}</p>
      <a class="button primary" href=${w("/")}>${r("home")}</a>
    `};return i`
    <${S} title=${r("carry.here")} kind="narrow">
      <section class="panel">
        ${t?s[t]:i`
                <${_} />
              `}
      </section>
    <//>
  `}function An(e){let{code:t}=e.state.room,o=v(`/rooms/${t}/invite`);return o.data?i`
    <${Ce} picture=${o.data}>
      <small>${r("code")}</small>
      <strong class="code">${t.replace(/(...)(?!$)/g,"$1-")}</strong>
    <//>
    <${vn} ...${e} />
  `:i`
      <${_} ...${o} />
    `}var la="sobremesa-turn",bo=Tt("turn-alerts",!1),Vs,ca=()=>isSecureContext&&"Notification"in window;function Cn(){k(()=>{let e=new AbortController,t=Promise.resolve(void 0),o=()=>{t=t.then(n=>document.hidden||n?.released===!1?n:navigator.wakeLock?.request("screen").catch(()=>{}))};o();for(let n of["visibilitychange","pointerup"])document.addEventListener(n,o,{signal:e.signal});return()=>{e.abort(),t.then(n=>n?.release())}},[])}async function he(e,t){if(!document.hidden||!bo.peek()||!ca()||Notification.permission!=="granted")return;let o=w("/static/icons/icon-192.png"),n={body:t,icon:o,tag:la,renotify:!0,data:{url:location.href}};try{Vs=new Notification(e,n),Vs.onclick=()=>focus()}catch{await(await navigator.serviceWorker?.getRegistration())?.showNotification(e,n)}}document.addEventListener("visibilitychange",async()=>{if(document.hidden||!bo.peek())return;Vs?.close();let e=await navigator.serviceWorker?.getRegistration();for(let t of await e?.getNotifications?.({tag:la})??[])t.close()});async function um(e){bo.value=e,!(!e||await Notification.requestPermission()==="granted")&&(bo.value=!1,T(r("alerts.denied")))}var Bn=()=>ca()&&i`
    <${Z} label=${r("alerts")} on=${bo.value} onChange=${um} />
  `;function ma(e){return e.room.slow?"slow":rt(e)?e.room.phase==="playing"?!Jt(e)&&"slow.later":"slow":!1}var pm=({room:{phase:e,seats:t},view:o})=>e==="finished"?[...t.keys()].filter(n=>!t[n]?.ready):o?.to_move??[];function ua({session:e,state:t,onClose:o}){let{room:n}=t,s=n.slow?n.turn_seconds??null:null,[a,l]=h(s),c=rt(t),m=(d,$,g={})=>i`
    <button
      class="button ${d}"
      onClick=${()=>(e.ask({type:"set_table",...g}),o())}
    >
      ${$}
    </button>
  `,u=n.phase==="playing"?r("slow.later"):r("slow.begin"),p=n.seats.some(d=>d?.elsewhere)?i`
        <${B}
          label=${r("slow.end")}
          warning=${r("slow.end.warning")}
          onConfirm=${()=>(e.ask({type:"set_table",slow:!1}),o())}
        />
      `:m("",r("slow.end"),{slow:!1}),f=n.slow&&a===s?p:m("primary",n.slow?r("save"):u,{slow:!0,turn_seconds:a});return i`
    <${x} title=${r("slow")} kind="menu" onClose=${o} footer=${c&&f}>
      <p>${r("slow.how")}</p>
      ${c&&i`
          <${mn} value=${a} onChange=${l} />
        `}
      ${pm(t).map(d=>i`
          <${Ys} session=${e} state=${t} seat=${d} onClose=${o} />
        `)}
    <//>
  `}function Ys({session:e,state:t,seat:o,onClose:n}){let{room:s}=t,a=s.seats[o];if(!a?.elsewhere||a.stand_in||t.seat===null||s.phase==="lobby")return null;let l=mt(s,o);return i`
    <${B}
      label=${r("slow.stand_in",{name:l})}
      warning=${r("slow.stand_in.warning",{name:l})}
      onConfirm=${()=>(e.ask({type:"stand_in",seat:o}),n())}
    />
  `}var In={invite:["invite",e=>i`
      <${An} ...${e} />
    `],rules:["rules.in_force",({state:{room:e,view:t}})=>i`
      <${Xt} room=${e} maxDeals=${t?.max_deals} />
    `],lesson:["how_to_play",({state:{room:e}})=>i`
      <${Ve} game=${e.game} options=${e.options} seats=${e.seats.length} />
    `],carry:["carry",({state:{room:e}})=>i`
      <${On} room=${e.code} />
    `],settings:["settings",()=>i`
      <${ni} />
    `]};function pa({session:e,state:t,page:o,onClose:n}){let[s,a]=In[o];return i`
    <${x} title=${r(s)} onClose=${n}>${a({session:e,state:t})}<//>
  `}function fa({session:e,state:t,onClose:o}){let{room:n,view:s}=t,a=$=>()=>(e.ask({type:$}),o()),l=n.kind!=="daily"&&!ne(n),c=l&&!e.frame,m=ma(t),u=n.phase==="playing",p=[l&&["people","people"],c&&["standings","standings"],tt(t)&&!u&&["change","change"],rt(t)&&!n.name&&["keep","keep"],ho(n)&&["gathering","gathering"],m&&["slow",m],...Object.entries(In).map(([$,[g]])=>(c||$!=="invite")&&[$,g])].filter($=>$!==!1),f=n.decided?"decided":"leave.rated",d=u?n.rated?f:"leave.warning":"leave.between";return i`
    <${x} title=${r("menu")} kind="menu" onClose=${o}>
      <${$n} room=${n} />
      <div class="menu-pages">
        ${p.map(([$,g])=>i`
            <${dt} session=${e} page=${$}>${r(g)}<//>
          `)}
      </div>
      ${(n.slow||n.name)&&i`
          <${aa} code=${n.code} />
        `}
      ${!n.slow&&i`
          <${Bn} />
        `}
      ${u&&tt(t)&&s&&s.deal+1<s.max_deals&&i`
          <${B}
            label=${r("last_deal")}
            warning=${r("last_deal.warning")}
            onConfirm=${a("last_deal")}
          />
        `}
      ${t.seat!==null&&c&&s&&i`
          <${B} label=${r("leave")} warning=${r(d)} onConfirm=${a("leave")} />
        `}
      ${e.frame&&i`
          <${e.frame.NextStep} session=${e} state=${t} />
        `}
      <a class="button" href=${w("/")}>${r("home")}</a>
    <//>
  `}var da=4e3,Xs={applause:"👏",laugh:"😄",wow:"😮",oops:"🙈",think:"🤔",thanks:"🙏"},Un=({text:e,reaction:t=""})=>e??Xs[t];function $a({session:e,person:t}){let o=e.chat.shown().filter(s=>s.person===t).at(-1),n=Ut(o?.id,da);return!o?.live||n||Date.now()-1e3*Number(o.at)>da?null:i`
    <bdi class="bubble ${o.text?"chat":"reaction"}" key=${o.id} aria-hidden="true">
      ${Un(o)}
    </bdi>
  `}function Rn({session:e,state:t,unreadOnly:o}){let n=e.chat.shown().at(-1);return!n||o&&!e.chat.unread(t.person)?null:i`
    <button class="last-remark" onClick=${()=>e.open("chat")}>
      <small><bdi translate=${!1}>${A(t.room,n.person)}</bdi></small>
      <bdi>${Un(n)}</bdi>
    </button>
  `}function Ln({session:e,state:t}){let o=e.chat.unread(t.person);return i`
    <${M} name="chat" label=${r("chat")} onClick=${()=>e.open("chat")}>
      ${o>0&&i`
          <span class="unread" aria-hidden="true">${o}</span>
        `}
    <//>
  `}var fm=[["day",86400],["hour",3600],["minute",60]];function ha(e,t){let o=fm.find(([,n])=>e>=n);return!o||e<300?"":new Intl.RelativeTimeFormat(t).format(-Math.floor(e/o[1]),o[0])}var dm=300,$m=6e4,hm=24;function gm(e,t){let o=lt(null),n=lt(0),[s,a]=h(!0),l=()=>o.current?.parentElement,c=f=>l().scrollTop+l().clientHeight>=f-hm,m=()=>l().scrollTo(0,l().scrollHeight),u=()=>c(l().scrollHeight),p=()=>a(u());return so(()=>{(c(n.current)||e?.person===t)&&m(),p()},[e?.id]),so(()=>{n.current=l().scrollHeight}),so(()=>{let f=l();return f.addEventListener("scroll",p),()=>f.removeEventListener("scroll",p)},[]),{list:o,following:s,atTheEnd:u,catchUp:m}}function ga({session:e,state:t,onClose:o}){let{chat:n}=e,s=n.shown(),a=lt(null),{list:l,following:c,atTheEnd:m,catchUp:u}=gm(s.at(-1),t.person),[,p]=h(0);N(()=>p(Date.now()),$m),so(()=>a.current?.focus(),[]),k(()=>{m()&&n.markRead()},[s.at(-1)?.id,c]);async function f(){let g=n.draft.value;g.trim()&&(n.draft.value="",await e.ask({type:"chat",text:g})||(n.draft.value||=g))}let d=i`
    <div class="reactions">
      ${Object.entries(Xs).map(([g,b])=>i`
          <button
            aria-label=${r(`reaction.${g}`)}
            onClick=${()=>(e.ask({type:"react",reaction:g}),o())}
          >
            ${b}
          </button>
        `)}
    </div>
    <form class="inline" onSubmit=${K(f)}>
      <input
        ref=${a}
        aria-label=${r("chat.message")}
        placeholder=${r("chat.message")}
        maxlength=${dm}
        dir="auto"
        enterkeyhint="send"
        value=${n.draft.value}
        onInput=${g=>n.draft.value=Jr(g)}
      />
      <button class="button primary">${r("chat.send")}</button>
    </form>
  `,$=t.legal.length?`${r("chat")} · ${r("turn.yours")}`:r("chat");return i`
    <${x} title=${$} kind="chat" onClose=${o} footer=${d}>
      <${oi} />
      ${n.muted().length>0&&i`
          <button class="button quiet" onClick=${()=>n.unmuteAll()}>
            ${r("chat.unmute")}
          </button>
        `}
      <ul class="talk" ref=${l}>
        ${s.map(g=>i`
            <${ym} key=${g.id} ...${{session:e,state:t,remark:g}} />
          `)}
      </ul>
      ${!c&&n.unread(t.person)>0&&i`
          <button class="button primary newer" onClick=${u}>${r("chat.newer")}</button>
        `}
    <//>
  `}function ym({session:e,state:t,remark:o}){let{person:n}=o,s=A(t.room,n),a=wt(t.room).some(m=>m.person===n&&m.seat===null),l=o.at&&ha(Date.now()/1e3-o.at,gt()),c=o.text?o.id:void 0;return i`
    <li class=${n===t.person?"own":""}>
      <p>
        <small>
          <bdi translate=${!1}>${s}</bdi>
          ${[a&&r("watching"),l].map(m=>m?` · ${m}`:"")}
        </small>
        <bdi>${Un(o)}</bdi>
      </p>
      ${n!==t.person&&i`
          <${M}
            name="more"
            label=${r("person.options",{name:s})}
            onClick=${()=>e.open("person",{person:n,line:c})}
          />
        `}
    </li>
  `}function Mn(e,t){if(!e.options.teams)return"";let o=le(e),n=1+o.findIndex(s=>s.includes(t));return r(o[0].length===2?"team":"team.of_three",{n})}function Ye({options:e},t){return e.teams?le({seats:t,options:e}).map(o=>H(o.map(n=>t[n]))).reduce((o,n)=>r("pairs",{one:o,other:n})):H(t)}function Js({state:{room:e,seat:t},seat:o,name:n,notes:s}){let a=o===null?"":Mn(e,o);return i`
    <span class="who">
      <bdi translate=${!1}>${n}</bdi>
      <small class=${a&&`side-mark ${zo(e,t,o??0)}`}>
        ${[a,...s].filter(Boolean).join(" · ")}
      </small>
    </span>
  `}var Pn=e=>i`
  <ul class="chairs">
    ${e.state.room.seats.map((t,o)=>{let n=t?.bot?bm:t?ba:wm;return i`
        <${n} key=${t?.person??o} ...${e} who=${t} seat=${o} />
      `})}
  </ul>
`,Dn=e=>i`
  <${wa}
    ...${e}
    kind="watchers"
    title=${r("watchers")}
    people=${on(e.state.room)}
  />
`,ya=e=>i`
  <${wa}
    ...${e}
    kind="absent"
    title=${r("people.absent")}
    people=${e.state.room.absent??[]}
  />
`,wa=({kind:e,title:t,people:o,...n})=>o.length>0&&i`
    <h3>${t}</h3>
    <ul class="chairs ${e}">
      ${o.map(s=>i`
          <${ba} key=${s.person} ...${n} who=${s} seat=${null} />
        `)}
    </ul>
  `;function wm({session:e,state:t,seat:o}){let n=tt(t),s=i`
    <span class="avatar"><${J} name=${n?"plus":"person"} /></span>
    <${Js}
      state=${t}
      seat=${o}
      name=${r("chair.empty")}
      notes=${[n&&r("chair.bot")]}
    />
  `;return i`
    <li class="empty">
      ${n?i`
              <button class="chair" onClick=${()=>e.ask({type:"add_bot",seat:o,level:ie.value})}>${s}</button>
            `:s}
      <${D} session=${e} command=${{type:"sit",seat:o}}>
        ${r(t.seat===null?"chair.sit":"chair.move")}
      <//>
    </li>
  `}function bm({session:e,state:t,who:o,seat:n}){let{room:s}=t,a=mt(s,n),l=tt(t)&&s.phase==="lobby",c=[r("bot"),!l&&r(`level.${o.bot}`),o.kept_for&&r("chair.kept",{name:A(s,o.kept_for)})],m=Pt(s,t.person)===n,u=s.queue?.some(d=>d.person===t.person&&d.seat===n),p=t.seat===null&&ue(s)&&s.phase==="playing"&&!u,f=t.is_host?{type:"give_seat",seat:n,person:t.person}:{type:"ask_seat",seat:n};return i`
    <li>
      <${ao} who=${o} seat=${n} />
      <${Js} state=${t} seat=${n} name=${a} notes=${c} />
      ${l&&i`
          <${F}
            bare
            label=${r("level")}
            value=${o.bot}
            onChange=${d=>e.ask({type:"add_bot",seat:n,level:d})}
            choices=${Ft.map(d=>({value:d,label:r(`level.${d}`)}))}
          />
          <${M}
            name="close"
            label=${r("remove",{name:a})}
            onClick=${()=>e.ask({type:"remove",seat:n})}
          />
        `}
      ${(p||m&&s.phase!=="lobby")&&i`
          <${D}
            session=${e}
            command=${m?{type:"sit",seat:n}:f}
            onSent=${()=>e.dialog.value=null}
          >
            ${r(m?"chair.back":"chair.take")}
          <//>
        `}
    </li>
  `}function ba({session:e,state:t,who:o,seat:n}){let{room:s}=t,a=o.person??"",l=n===null?Y(o):mt(s,n),c=a===t.person,m=po(s,a),u=s.phase==="lobby",p=[c&&r("you"),o.program&&r("bot"),a===s.host_person&&ue(s)&&r("seat.host"),s.slow&&!c&&n!==null&&!o.elsewhere&&r("slow.here"),o.away&&r(o.gone?"person.gone":"person.stepped_out"),u&&"agreed"in o&&o.agreed&&s.kind==="public"&&r("agreed"),m>0&&r("queue.number",{n:m}),e.chat.muted().includes(a)&&r("chat.muted")];return i`
    <li class=${o.away?"away":""}>
      <${ao} who=${o} seat=${n??"none"} />
      <${Js} state=${t} seat=${n} name=${l} notes=${p} />
      ${c&&u&&n!==null&&i`
          <${D} session=${e} kind="quiet" command=${{type:"leave"}}>
            ${r("stand")}
          <//>
        `}
      <${M}
        name="more"
        label=${r("person.options",{name:l})}
        onClick=${()=>e.open("person",{person:a})}
      />
    </li>
  `}var km=400;function bt({text:e,children:t}){let o=Ut(e,km);return i`
    <div class="banner">
      <p role="status">${e}</p>
      ${t&&i`
          <div class="answers ${o?"":"deaf"}">${t}</div>
        `}
    </div>
  `}var ko=({session:e,person:t})=>i`
  <${D} session=${e} command=${{type:"withdraw",person:t}}>${r("no")}<//>
`;function ka({session:e,state:{room:t,person:o}}){let n=t.claims?.find(u=>fo(t,u).some(p=>p.person===o));if(!n)return null;let{person:s,merges:a}=n,l={name:A(t,s),claimed:A(t,n.claimed)},c=Ss(ft(t,s)?.name??"",n.name),m=r(s===o?"claim.own":c?"claim.returned":"claim.says",l);return i`
    <${bt} key=${s} text=${a?`${m} ${r("claim.merges",l)}`:m}>
      <${D} session=${e} kind="primary" command=${{type:"recognise",person:s}}>
        ${r(s===o?"yes":"claim.agree")}
      <//>
      <${ko} session=${e} person=${s} />
    <//>
  `}function xa({session:e,state:{room:t,person:o}}){let n=t.claims?.find(({person:c})=>c===o);if(!n)return null;let s=fo(t,n).map(Y),a={name:A(t,o),claimed:A(t,n.claimed)},l=s.length===1?r("claim.waiting",{...a,name:s[0]}):r(s.length?"claim.waiting.any":"claim.nobody",a);return i`
    <${bt} text=${n.merges?`${l} ${r("claim.merges",a)}`:l}>
      <${D} session=${e} command=${{type:"withdraw"}}>${r("cancel")}<//>
    <//>
  `}function va({session:e,state:{room:t,seat:o,person:n}}){let s=me(t).find(l=>(l.seat!==null||Pt(t,l.person)!==null)&&Ss(l.name,E.value.name)),a=t.phase==="playing"&&(o!==null||Pt(t,n)!==null);return!s||a?null:i`
    <${bt} text=${r("claim.offer",{name:Y(s)})}>
      <${D}
        session=${e}
        kind="primary"
        command=${{type:"claim",person:s.person}}
      >
        ${r("claim")}
      <//>
    <//>
  `}function Sa({session:e,state:t}){let o=$o(t).find(({claimed:a})=>a===t.person);if(!o||t.watching!=="claimed")return null;let{person:n}=o,s=me(t.room).some(a=>a.person===n);return i`
    <${bt} text=${r("watching.claimed")}>
      ${s&&i`
          <${D} session=${e} kind="primary" command=${{type:"claim",person:n}}>
            ${r("claim.was_me")}
          <//>
        `}
      <${D} session=${e} command=${{type:"unrecognise",person:n}}>
        ${r("claim.not_me")}
      <//>
    <//>
  `}var _a=({session:e,state:t})=>$o(t).map(({person:o})=>{let n=A(t.room,o);return i`
      <${B}
        key=${o}
        label=${r("claim.undo",{name:n})}
        warning=${r("claim.undo.warning",{name:n})}
        onConfirm=${()=>e.ask({type:"unrecognise",person:o})}
      />
    `});function Ta({session:e,state:t,onClose:o}){let n={session:e,state:t};return i`
    <${x} title=${r("people")} kind="people" onClose=${o}>
      <${Pn} ...${n} />
      <${Dn} ...${n} />
      <${_a} ...${n} />
      <${Fe} ...${n} />
      <${vn} ...${n} />
      <${xm} ...${n} />
      <${ya} ...${n} />
      <${vm} ...${n} />
    <//>
  `}var xm=({session:e,state:t})=>tt(t)&&t.room.phase==="playing"&&i`
    <${Z}
      label=${r("aids.allowed")}
      on=${t.room.aids!==!1}
      onChange=${o=>e.ask({type:"set_table",aids:o})}
    />
  `;function vm({session:e,state:t}){let{removed:o=[],kind:n}=t.room;return!tt(t)||n!=="private"||!o.length?null:i`
    <h3>${r("people.removed")}</h3>
    <ul class="chairs">
      ${o.map(s=>i`
          <li key=${s.person}>
            <bdi translate=${!1} class="who">${Y(s)}</bdi>
            <${D} session=${e} command=${{type:"readmit",person:s.person}}>
              ${r("people.readmit")}
            <//>
          </li>
        `)}
    </ul>
  `}function Ea({code:e,person:t,name:o,line:n,onBlocked:s}){let[a,l]=h(!1),c=f=>nt("POST","/reports",{room:e,person:t,line:f}),m=y(async f=>{await c(f),T(r("report.sent"))}),u=y(async()=>{await nt("POST","/me/blocks",{room:e,person:t}),s?.(),a&&await c(n),T(r(a?"block.done.reported":"block.done",{name:o}))}),p=r(n?"report.line.warning":"report.name.warning",{name:o});return i`
    ${n&&i`
        <${B}
          label=${r("report.line")}
          warning=${p}
          onConfirm=${()=>m(n)}
        />
      `}
    <${B}
      label=${r("report.name")}
      warning=${r("report.name.warning",{name:o})}
      onConfirm=${()=>m(void 0)}
    />
    <${B} label=${r("block")} warning=${r("block.warning",{name:o})} onConfirm=${u}>
      <${Z} label=${r("block.and_report")} on=${a} onChange=${l} />
      ${a&&i`
          <p class="aside">${p}</p>
        `}
    <//>
  `}function Oa({session:e,state:t,person:o,line:n,onClose:s}){let{room:a}=t,l=ft(a,o);if(k(()=>{l||s()},[l]),!l)return null;let{person:c}=l,m=A(a,c),u=c===t.person?[]:e.chat.linesBy(c),p=u.find(({id:C})=>C===n)??u.at(-1),f=tt(t)&&c!==a.owner,d=e.chat.muted().includes(c),$=Sm(t,l).map(({label:C,...U})=>i`
      <${D} session=${e} command=${U} onSent=${s}>${C}<//>
    `);function g(){e.chat.toggleMute(c),n?e.open("chat"):s()}let b=i`
    <${Ys} session=${e} state=${t} seat=${l.seat??-1} onClose=${s} />
    <button class="button" onClick=${g}>${r(d?"chat.hear":"chat.mute")}</button>
    ${f&&a.kind==="private"&&a.phase==="playing"&&l.seat!==null&&i`
        <${B}
          label=${r("person.unseat")}
          warning=${r("person.unseat.warning",{name:m})}
          onConfirm=${()=>(e.ask({type:"unseat",person:c}),s())}
        />
      `}
    ${f&&i`
        <button class="button" onClick=${()=>e.open("remove",{person:c})}>
          ${r("remove",{name:m})}
        </button>
      `}
    ${p&&i`
        <blockquote><bdi>${p.text}</bdi></blockquote>
      `}
    <${Ea}
      code=${a.code}
      person=${c}
      name=${m}
      line=${p?.id}
      onBlocked=${()=>d||e.chat.toggleMute(c)}
    />
  `;return i`
    <${x} title=${m} kind="menu" onClose=${s}>
      ${c===t.person&&i`
          <${dt} session=${e} page="name">${r("identity")}<//>
        `}
      ${$} ${c!==t.person&&b}
    <//>
  `}function Sm(e,t){let{room:o}=e,{person:n,seat:s}=t,a=n===e.person,l=[],c=Ie(o).includes(t);if(me(o).includes(t)&&(e.seat===null||o.phase!=="playing")&&l.push({label:r("claim"),type:"claim",person:n}),t.gone&&s!==null&&e.seat===null&&ue(o)&&l.push({label:r("chair.ask"),type:"ask_seat",seat:s}),!tt(e))return l;if(s===null&&c){for(let u of Qt(o)){let p=r("person.give",{holder:mt(o,u)});l.push({label:p,type:"give_seat",seat:u,person:n})}for(let u of hi(o)){let p=r("person.give",{holder:mt(o,u)});l.push({label:p,type:"give_seat",seat:u,person:n,displace:!0})}}else if(s!==null&&o.phase==="lobby")for(let u of o.seats.keys()){let p=o.options.teams?` · ${Mn(o,u)}`:"",f=mt(o,u),d=f?r("person.swap",{name:f}):r("person.move")+p;u!==s&&!l.some($=>$.label===d)&&l.push({label:d,type:"swap",seat:s,other:u})}let m=o.kind==="private"&&o.phase!=="playing";return!a&&s!==null&&m&&n!==o.owner&&l.push({label:r("person.unseat"),type:"unseat",person:n}),!a&&c&&l.push({label:r("person.host"),type:"hand_over",person:n}),l}var _m={menu:fa,chat:ga,after:Ki,remove:Qi,people:Ta,person:Oa,name:Zi,standings:Wi,keep:Ji,change:Xi,slow:ua,gathering:Gi,plan:Yi,link:Hi};function Aa({session:e,state:t}){let o=e.dialog.value;return o?i`
    <${o.page in In?pa:_m[o.page]}
      key=${o.page}
      ...${{...o,session:e,state:t}}
      onClose=${()=>e.dialog.value=null}
    />
  `:null}function Ca({session:e,state:t}){let o=!!t.is_host&&t.room.phase==="finished",n=o&&e.dialog.value?.page==="change",s=!!t.room.held,a=lt(s);k(()=>{o&&(n?!s:a.current)&&e.ask({type:"hold",on:n}),a.current=n},[n,s])}function Nn({stage:e,bar:t,banner:o,children:n,...s}){let a=P[e.game],l=e.sent?{...e,...a.foresee(e.view,e.seat??0,e.sent)}:e,c={replay:l.replay?.hands,watched:l.seat===null,paired:l.options.teams,"your-turn":l.legal.length&&!l.replay,crowded:Ko(l),"two-seats":l.seats.length===2,"long-hand":a.handSize(l.options,l.seats.length)>ti};return i`
    <main class="table-screen ${l.game} ${V(c)}">
      <div class="bar">${t}</div>
      <div class="banner-row">${o}</div>
      <${ei} stage=${l} kit=${a} ...${s} />
      <${a.Board} stage=${l} />
      ${n}
    </main>
  `}var Tm=3e4,Em=3e4;function Ba({room:e,view:t,seat:o,legal:n,foregone:s}){let a=Ut(`${t?.to_move} ${t?.hand_sizes}`,Tm);if(!e.slow||!t||t.sheet||o===null||n.length||s)return!1;let l=u=>u.map(p=>e.seats[p]).filter(p=>p?.person&&!p.stand_in),c=l(t.to_move),m=c.length?c:l([...e.seats.keys()]);return a||m.some(u=>u?.elsewhere)}function Fn({room:e}){let{data:t,error:o,refresh:n}=v("/me/tables",st);if(N(()=>document.hidden||n(),Em),t===void 0&&!o)return null;let s=t?.rooms.find(a=>a.code!==e.code&&ai(a));return s?i`
        <a class="button primary" href=${w(`/r/${s.code}`)}>${r("slow.next_table")}</a>
      `:i`
        <a class="button" href=${w("/")}>${r("home")}</a>
      `}function Hn(e){let{session:t,state:o}=e;if(t.frame)return i`
      <${t.frame.NextStep} ...${e} />
    `;let{room:n,person:s}=o,{players:a,asked:l,awaited:c,gone:m,stalled:u}=ze(n),p=($,g)=>i`
    <a class="button primary" href=${w($)}>${g}</a>
  `,f=($,g)=>i`
    <${D} session=${t} kind="primary" command=${{type:$}}>${g}<//>
  `,d=a.some($=>$.person===s);if(n.daily&&pt.privateOnly)return p("/",r("home"));if(n.daily)return p(`/daily?game=${n.game}&date=${n.daily}`,r("board"));if(n.kind==="quick"&&(!d||go(n)))return p(`/quick?game=${n.game}`,r("quick.again"));if(u)return o.is_host?f("reopen",r("reopen.find")):p("/lobby",r("lobby"));if(c.some($=>$.person===s)){let $=Is(n)?r("rematch"):r("rematch.next");return f("rematch",m.length?r("rematch.anyway"):$)}return o.seat===null&&!d?i`
      <${qe} ...${e} />
    `:o.is_host&&!c.length&&!l.length?f("reopen",r("rematch.next")):c.some($=>$.elsewhere)?i`
      <${Fn} room=${n} />
    `:i`
    <button class="button primary" aria-disabled="true">${r("rematch.waiting")}</button>
  `}function Ia(e){let{session:t,state:o}=e;if(t.frame)return null;let{room:n}=o,{gone:s,steppedOut:a,stalled:l}=ze(n),c=a.filter(p=>o.host_ms==null||p.person!==n.host_person),m=(n.next_seats??[]).map(p=>p?A(n,p):r("rematch.bot")),u=[!l&&!Is(n)&&r("rematch.players",{names:Ye(n,m)}),!l&&n.rated&&n.unrated&&r("rematch.unrated"),!l&&s.length>0&&r("rematch.stand_in",fe(s)),n.kind==="private"&&c.length>0&&r("rematch.stepped_out",fe(c)),yn(o)].filter(Boolean);return i`
    <div class="next-match" role="status">
      ${u.map(p=>i`
          <p>${p}</p>
        `)}
    </div>
    <${gn} ...${e} />
  `}var Om=1e-4;function La(e,t,o){let{sampleRate:n}=e,s=new AudioBuffer({length:Math.ceil(t*n),sampleRate:n}),a=s.getChannelData(0);for(let l=0;l<a.length;l++)a[l]=o(l,a);return new AudioBufferSourceNode(e,{buffer:s})}var Qs=()=>2*Math.random()-1,Gn=(e,{from:t,to:o,rise:n,length:s,gain:a,Q:l=.8})=>(c,m)=>{let[u,p]=[m+e,1+.1*Qs()],f=new BiquadFilterNode(c,{type:"bandpass",Q:l});f.frequency.setValueAtTime(t*p,u).exponentialRampToValueAtTime(o*p,u+s);let d=new GainNode(c,{gain:0});d.gain.setValueAtTime(0,u).linearRampToValueAtTime(a*p,u+n).exponentialRampToValueAtTime(a/200,u+s);let $=La(c,s,Qs);$.connect(f).connect(d).connect(c.destination),$.start(u)},Am=(e,t)=>(o,n)=>{let[s,a]=[n+e,1.2],l=Math.round(o.sampleRate/t),c=La(o,a,(p,f)=>p<=l?Qs():(f[p-l]+f[p-l-1])/2),m=new BiquadFilterNode(o,{type:"lowpass",frequency:2600}),u=new GainNode(o);u.gain.setValueAtTime(.2,s+.3).exponentialRampToValueAtTime(Om,s+a),u.gain.setValueAtTime(.2,s),c.connect(m).connect(u).connect(o.destination),c.start(s)},Xe=(e,t=.5)=>Gn(e,{from:3800,to:1800,rise:.002,length:.045,gain:t}),qn=(e,t)=>Gn(e,{from:1400,to:4200,rise:t/2,length:t,gain:.2}),xo=e=>Gn(e,{from:520,to:200,rise:.003,length:.1,gain:1.2}),Ua=e=>Gn(e,{from:620,to:480,rise:.002,length:.12,gain:4,Q:9}),Ra=(e,t)=>Array.from({length:e},(o,n)=>t(n)).flat(),Cm=[220,277.2,329.6,440,554.4,659.3],Bm={card:[qn(0,.06),Xe(.04),xo(.045)],capture:[Xe(0),xo(.005),qn(.12,.26),Xe(.34,.25),xo(.36)],deal:Ra(6,e=>[qn(.09*e,.07),Xe(.09*e+.05,.25)]),shuffle:[...Ra(26,e=>Xe(.024*e-2e-4*e*e,.15+.008*e)),qn(.52,.22),xo(.76)],turn:[Ua(.15),Ua(.29)],fanfare:[Xe(0),xo(.005),...Cm.map((e,t)=>Am(.08+.045*t,e))]},zn;for(let e of["pointerup","keydown"])addEventListener(e,()=>{ks.peek()&&(zn??=new AudioContext).resume().catch(()=>{})});function ge(e){if(!(!ks.peek()||zn?.state!=="running"))for(let t of Bm[e])t(zn,zn.currentTime)}var Ma=({room:e,person:t})=>t&&e.take_back?.waiting_for.includes(t)?r("take_back.asks",{name:A(e,e.take_back.person)}):"";function Pa({session:e,state:t}){let{room:o}=t,n=Ma(t);k(()=>{n&&(ge("turn"),he(n,o.name??Q(o)),e.dialog.peek()&&T(n))},[!!n]);function s(a){X(a,"not_allowed")?e.socket.state.peek()?.events.some(({type:l})=>l==="taken_back")||T(r("take_back.too_late")):At(a)}return!t.can_take_back||o.take_back?null:i`
    <${M}
      name="undo"
      class="icon-button take-back"
      label=${r("take_back")}
      onClick=${()=>e.socket.send({type:"take_back"}).catch(s)}
    />
  `}function Da({session:e,state:t}){let{room:o}=t,n=o.take_back;if(!n)return null;let s=p=>e.socket.send({type:"answer_take_back",agree:p}).catch(f=>X(f,"not_allowed")||At(f)),a=(p,f)=>i`
    <button class="button ${p?"primary":""}" onClick=${()=>s(p)}>${f}</button>
  `,l=Ma(t);if(l)return i`
      <${bt} key="take-back" text=${l}>
        ${a(!0,r("yes"))}${a(!1,r("no"))}
      <//>
    `;let[c="",...m]=n.waiting_for.map(p=>A(o,p)),u=H(m.length>1?[c,r("take_back.others",{n:m.length})]:[c,...m]);return n.person===t.person?i`
      <${bt} key="take-back" text=${r("take_back.waiting",{names:u})}>
        ${a(!1,r("cancel"))}
      <//>
    `:i`
    <p class="match-note" role="status">
      ${r("take_back.pending",{name:A(o,n.person),names:u})}
    </p>
  `}function Na(e,{room:t,seat:o,person:n}){return e.type==="take_back_refused"?e.person===n?"":r("take_back.refused",{name:A(t,e.person)}):e.seat===o?r("take_back.done.you"):r("take_back.done",{name:mt(t,e.seat)})}var Im=[Da,ka,Um,Lm,xa,Sa,va,Rm],se=({children:e=null,...t})=>Im.map(o=>o(t)).find(Boolean)??e;function Um({session:e,state:t}){let o=t.room.knocks?.[0];if(!o||!sn(t))return null;let{person:n}=o;return i`
    <${bt} key=${n} text=${r("knock.asks",{name:Y(o)})}>
      <${D} session=${e} kind="primary" command=${{type:"admit",person:n}}>
        ${r("knock.admit")}
      <//>
      <${ko} session=${e} person=${n} />
    <//>
  `}function Rm(e){let{session:t,state:o}=e,{plan:n,phase:s,slow:a}=o.room,l=s==="finished"||s==="playing"&&a&&!o.legal.length;return!n||!l||!dn(o)||t.undecided.value===n.at?null:i`
    <${bt} text=${r("labelled",{label:r("plan"),text:Se(n.at)})}>
      <${Bs} ...${e} />
      <button class="button" onClick=${()=>t.undecided.value=n.at}>
        ${r("request.later")}
      </button>
    <//>
  `}function Lm({session:e,state:t}){let{room:o,person:n}=t,s=Qt(o),a=o.queue?.find(({person:d})=>!e.postponed.value.includes(d)&&Pt(o,d)===null);if(!tt(t)||!a||!s.length||o.phase==="finished")return null;let{person:l}=a,c=s.find(d=>d===a.seat)??s[0],m={name:A(o,l),holder:mt(o,c)},u=o.seats[c]?.bot?"request.bot":"request.away",p=s.filter(d=>d!==c&&o.seats[d]?.bot),f=()=>e.postponed.value=[...e.postponed.value,l];return i`
    <${bt} key=${l} text=${r(l===n?"request.own":u,m)}>
      <button
        class="button primary"
        onClick=${()=>Fa(e,l,[c,...p])}
      >
        ${r(l===n?"yes":"request.agree")}
      </button>
      <button class="button" onClick=${f}>${r("request.later")}</button>
      <${ko} session=${e} person=${l} />
    <//>
  `}async function Fa(e,t,[o,...n]){try{await e.socket.send({type:"give_seat",seat:o,person:t})}catch(s){if(!(e.socket.state.value?.room.queue??[]).some(l=>l.person===t))return;X(s,"not_allowed")?n.length?await Fa(e,t,n):T(r("request.seen")):At(s)}}function Ha(e,t){let o=t.room!==e.room;return[...t.events.map(n=>Hm(n,t)),...o&&!t.is_host?Mm(e.room,t.room):[],o&&Pm(e.room,t.room),...o?[...Nm(e,t),...Fm(e.room,t)]:[],t.is_host&&!e.is_host&&ue(t.room)&&r("news.host")].filter(Boolean).join(" ")}function qa(e,t){let o=(e.knocks??[]).map(({person:s})=>s),n=t.room.knocks?.find(({person:s})=>!o.includes(s));return n&&sn(t)?r("knock.asks",{name:n.name}):""}var Mm=(e,t)=>[gi(e,t),Dm(e,t),t.link&&t.link!==e.link&&r("news.link"),t.rotation!==e.rotation&&r(`rotation.${t.rotation??"none"}.how`),t.locked!==e.locked&&r(t.locked?"news.locked":"news.unlocked")],Pm=(e,{slow:t})=>t!==e.slow&&r(t?"news.slow":"news.live");function Dm({plan:e},{plan:t}){return t?.at===e?.at?"":t?`${r("labelled",{label:r("plan"),text:Se(t.at)})}.`:e&&1e3*e.at>Date.now()?r("news.plan_cleared"):""}function Nm(e,{room:t,events:o}){return t.phase!=="playing"||t.match!==e.room.match?[]:t.decided||o.some(n=>n.type==="removed")?[]:e.room.seats.map((n,s)=>{if(!n?.person||s===e.seat)return"";let[a,l]=[t.seats[s],mt(e.room,s)];if(t.slow&&a?.stand_in&&!n.stand_in)return r("news.stand_in",{name:l});if(!a?.bot)return a?.gone&&!n.gone&&!t.rated?r("news.gone",{name:l}):"";let c=r("news.left",{name:l});return t.rated?`${c} ${r("news.still_rated")}`:c})}function Fm(e,t){let{room:o}=t,[n,s]=[e.recognised??[],o.recognised??[]],a=(u,p)=>u.filter(({claimed:f})=>!p.some(d=>d.claimed===f)),l=u=>ft(o,u)?.person===u,c=a(s,n).map(u=>{let p=A(o,u.person);if(u.person===t.person)return r("news.recognised.you",{name:p});let f=$o(t).includes(u);return r(f?"news.recognised.undo":"news.recognised",{name:p})}),m=a(n,s).filter(({person:u,claimed:p})=>l(u)&&l(p)).map(({claimed:u})=>r("news.unrecognised",{name:A(o,u)}));return[...c,...m]}function Hm(e,t){let{room:o,person:n}=t;switch(e.type){case"last_deal":return o.decided?"":r("told.last_deal");case"timed_out":return r("told.timed_out",{name:mt(o,e.seat)});case"removed":return r("news.removed",{name:e.name||r("someone")});case"seat_given":return e.person===n?r("news.seated.you"):r("news.seated",{name:A(o,e.person)});case"called":return e.person===n?r("news.called.you"):r("news.called",{name:A(o,e.person)});case"taken_back":case"take_back_refused":return Na(e,t);case"declined":return e.person===n?r("news.declined"):"";default:return""}}function Kn(e,{names:t}){if(e.type==="dealt")return r("told.dealt",{n:e.deal+1,name:t[e.dealer]});if(e.type!=="scored")return null;let o=H(e.points.map((n,s)=>`${t[s]} ${Ht(n)}`));return r("labelled",{label:r("deal.over"),text:o})}function za(e,{view:t,events:o},n){let{max_deals:s}=e.view,a={...e,view:{...t,max_deals:s},events:o,turn:-1,legal:[],stars:[],play(){},advice:null,sent:null,returned:null},c=o.map(p=>P[e.game].tell(p,a)).filter(Boolean).join(" ")||o.map(p=>Kn(p,a)).find(Boolean),m=i`
    <p class="recap" aria-live="polite">${c}</p>
  `,u=i`
    <button class="button skip" onClick=${()=>n.skip()}>${r("recap.skip")}</button>
  `;return{...a,replay:{prompt:m,action:u}}}function Ga({stage:e,catchUp:t}){let{sheet:o,deal:n}=e.view;if(!o||!t.atSheet.value)return null;let s=()=>t.sheetRead(n),a=i`
    <button class="button primary" onClick=${s}>${r("continue")}</button>
  `;return i`
    <${x} title=${r("sheet")} kind="scores" onClose=${s} footer=${a}>
      <h3 class="centred">${r("deal",{n:n+1})}</h3>
      <${je} stage=${e} sheet=${o} />
      <${oe} stage=${e} sheet=${o} />
    <//>
  `}var qm=10,[ja,zm,Gm]=[60,3600,86400],Ka=3*ja;function Wa({ends:e,seconds:t,slow:o}){let[,n]=h(0),s=Math.max(0,(e-performance.now())/1e3),a=o&&s>Ka;if(N(()=>n(performance.now()),a?1e4:250),a){let c=[Gm,zm].find(u=>s>1.5*u)??ja,m=c*Math.round(s/c);return i`
      <span class="time-left" role="timer" aria-label=${ro(m)}>
        ${ro(m,"narrow")}
      </span>
    `}let l=Math.ceil(s);return i`
    <span
      class=${V({clock:!0,long:l>99,hurry:s<qm})}
      role="timer"
      aria-label=${r("seconds",{n:l})}
      style=${{"--left":s/(o?Math.min(t,Ka):t)}}
    >
      ${l}
    </span>
  `}function Va({longWait:e,...t}){let{session:o,state:n}=t,{room:s,seat:a}=n;if(s.phase!=="playing")return null;if(s.kind==="guided"||s.kind==="practice")return i`
      <${s.kind==="guided"?Hs:Ks} ...${t} />
    `;if(s.decided&&a!==null)return i`
      <${bt} text=${r("decided")}>
        <${D} session=${o} kind="primary" command=${{type:"leave"}}>
          ${r("decided.leave")}
        <//>
      <//>
    `;let[l,c]=[He(n),e?r("slow.may_close"):Km(n)];return l?i`
      <${bt} text=${l} />
    `:c&&i`
      <p class="match-note" role="status">${c}</p>
    `}function Km({room:e,seat:t}){if(t===null)return"";let o=[...e.seats.keys()].filter(n=>e.seats[n]?.stand_in||e.seats[n]?.gone);if(e.rated&&o.includes(t))return r("forfeit.you");if(e.rated&&o.length){let n=H(o.map(s=>mt(e,s)));return r("forfeit",{names:n,n:o.length})}return e.unrated==="left_early"?r("unrated.left_early"):e.search?r(`search.${e.search}`):""}async function Zs(e,t){let[o,n]=await Promise.all([pt.privateOnly?null:Ee(`/daily/leaderboard?game=${e}&limit=1${t?`&date=${t}`:""}`),st(`/me/daily?game=${e}`)]);return{board:o,record:n}}function Ya({game:e,date:t}){let o=v(`${e} ${t}`,()=>Zs(e,t)).data;return o&&tr({game:e,date:t,...o})}function tr({game:e,date:t,board:o,record:n}){let s=n?.days.find(u=>u.date===t);if(!n||!s)return i`
      <p class="aside">${r("daily.late")}</p>
    `;let a=r("daily.points",{n:s.score,score:I(s.score)}),l=[o?.you?r("daily.result",{points:a,rank:o.you.rank,of:o.players}):a,r("daily.streak",{n:n.streak})],m=[`Sobremesa · ${q(e).title} · ${t}`,...l,xe(`/daily?game=${e}`)].join(`
`);return i`
    <p class="centred result">
      <strong>${l[0]}</strong>
      <small>${l[1]}</small>
    </p>
    <${Ae} text=${m} label=${r("copy.result")} />
  `}var[jn,er,jm,Xa]=[38,312,10,112],Wm=12;function Wn({summary:e,names:t=W(e.players)}){let{points:o,players:n,options:s}=e;if(o.length<2)return null;let a=le({seats:n,options:s}).map($=>{let g=0,b=[0,...o.map(C=>g+=C[$[0]])];return{name:H($.map(C=>t[C])),totals:b,total:g}}),l=a.flatMap($=>$.totals),[c,m]=[Math.min(...l),Math.max(...l,1)],u=$=>jn+(er-jn)*$/o.length,p=$=>Xa-(Xa-jm)*($-c)/(m-c),f=$=>$===0||Math.abs(p($)-p(0))>12,d=Math.ceil(o.length/Wm);return i`
    <figure class="chart">
      <svg viewBox="0 0 320 130" role="img" aria-label=${r("chart")}>
        ${[...new Set([c,0,m])].filter(f).map($=>i`
            <path class="rule" d="M${jn} ${p($)}H${er}" />
            <text x=${jn-6} y=${p($)+4} text-anchor="end">${I($)}</text>
          `)}
        ${o.map(($,g)=>(g+1)%d===0&&i`
              <text x=${u(g+1)} y="128" text-anchor="middle">${g+1}</text>
            `)}
        ${a.map(({totals:$,total:g},b)=>i`
            <g class="series-${b}">
              <polyline points=${$.map((C,U)=>`${u(U)},${p(C)}`).join(" ")} />
              <circle cx=${er} cy=${p(g)} r="3.5" />
            </g>
          `)}
      </svg>
      <figcaption translate=${!1}>
        ${a.map(({name:$,total:g},b)=>i`
            <span>
              <svg class="series-${b}" viewBox="0 0 28 8" aria-hidden="true">
                <polyline points="2,4 26,4" />
              </svg>
              ${$}
              <b>${` ${I(g)}`}</b>
            </span>
          `)}
      </figcaption>
    </figure>
  `}var Ja=e=>wt(e).filter(t=>!t.away||t.seat!==null&&!t.gone).length;function Vm(e){let t=Ja(e),o=({id:c})=>P[c].family===P[e.game].family,n=[q(e.game),...$t.filter(o)].find(c=>c.seats.some(m=>m>=t));if(!n)return;let s=Math.min(...n.seats.filter(c=>c>=t)),a=n.id===e.game?{seats:e.seats.length,options:e.options}:Me(n),l=ln(n,a?.seats??s,a?.options??{});return{game:n.id,seats:s,options:Gt(n,{...l,seats:s})}}function Vn({session:e,state:t}){let{room:o}=t,s=tt(t)&&o.phase!=="playing"&&nn(o)&&Vm(o);if(!s)return null;let a=[r("bigger.table",{game:Q(s),n:s.seats}),s.seats>Ja(o)&&r("bigger.bot")];return i`
    <button class="button bigger-table" onClick=${()=>Ym(e,o,s)}>
      ${r("bigger")}
      <small>${a.filter(Boolean).join(" · ")}</small>
    </button>
  `}async function Ym(e,t,o){let n=await e.ask({type:"set_rules",...o,turn_seconds:t.turn_seconds});if(n?.type!=="ack")return;let s=await Xm(e,n.version),a=[...s.seats.keys()].filter(m=>!s.seats[m]),l=[...a,...Qt(s)],c=on(s).filter(m=>!m.away).slice(0,l.length);c.forEach(({person:m},u)=>e.ask({type:"give_seat",seat:l[u],person:m}));for(let m of a.slice(c.length))e.ask({type:"add_bot",seat:m,level:ie.value})}var Xm=(e,t)=>new Promise(o=>{let n=e.socket.state.subscribe(s=>{!s||s.version<t||(queueMicrotask(()=>n()),o(s.room))})});function Qa({match:e,game:t,against:o},n,s){let a=n.filter(l=>l.game===t&&l.against===o).slice(0,3);return a.length===3&&a[0].match===e&&a.every(l=>l.outcome==="won")&&a.slice(1).every(l=>l.match!==s)}var Qm=20,or=Tt("next-level",{});function Za({session:e,state:t,summary:o}){let n=o?.against&&Ft[Ft.indexOf(o.against)+1],s=rt(t)&&t.seat!==null&&wt(t.room).length===1;return!n||!s||o.outcome!=="won"?null:i`
    <${Zm} session=${e} state=${t} summary=${o} level=${n} />
  `}function Zm({session:e,state:t,summary:o,level:n}){let{match:s,game:a}=o,l=`${a} ${n}`,c=or.value[l],m=v(c?.declined?null:`/me/matches?limit=${Qm}`,st).data,u=!!(m&&Qa(o,m.matches,c?.match)),p=d=>or.value={...or.peek(),[l]:{match:s,declined:d}};if(k(()=>{u&&p(!1)},[u]),!u)return null;function f(){let d=g=>Ft.indexOf(g)<Ft.indexOf(n);d(ie.value)&&(ie.value=n);let $=t.room.seats.flatMap((g,b)=>g?.bot&&d(g.bot)?[{type:"add_bot",seat:b,level:n}]:[]);e.askAll([{type:"reopen"},...$,{type:"start"}])}return i`
    <div class="next-level">
      <button class="button" onClick=${f}>
        ${r(`next_level.${n}`)}
        <small>${r("next_level.why",{n:3})}</small>
      </button>
      <${M} name="close" label=${r("next_level.no")} onClick=${()=>p(!0)} />
    </div>
  `}var tu=2e3,eu=36e5;function tl({onClose:e,children:t,...o}){let{session:n,state:s}=o,{room:a}=s,l=s.view,{data:c,error:m,reload:u}=v(`/matches/${a.match}/summary`);N(u,m?tu:null);let p=Ue(a).map((g,b)=>({...g,rating_change:c?.players[b].rating_change})),f=en(s),d=n.scored.value[l.deal],$=i`
    <${Hn} ...${o} />
    <${dt} session=${n} page="after" kind="more">${r("result.more")}<//>
  `;return i`
    <${x}
      title=${ee(p,f)}
      kind="scores final ${f!==null&&p[f].outcome==="won"?"won":""}"
      onClose=${e}
      footer=${$}
    >
      <${se} ...${o} />
      <${Rn} ...${o} unreadOnly />
      ${d&&i`
          <${je} ...${d} stage=${{...d.stage,names:W(p)}} />
        `}
      <${bn} players=${p} totals=${l.totals} winners=${l.winners} you=${f} />
      ${a.options.teams&&i`
          <p class="aside centred">${Ye(a,W(p))}</p>
        `}
      ${c&&Date.now()-Date.parse(c.finished)>eu&&i`
          <p class="aside centred">${r("result.when",{time:it(c.finished)})}</p>
        `}
      <${Za} ...${o} summary=${c} />
      <${ou} score=${a.solo_score} />
      ${a.daily?f!==null&&i`
              <${Ya} game=${a.game} date=${a.daily} />
            `:i`
              <${Ia} ...${o} />
              <${Vn} ...${o} />
            `}
      ${!n.frame&&i`
          <${kn} ...${o} />
        `}
      ${t}
      ${c&&i`
          <${Wn} summary=${{...c,players:p}} />
        `}
    <//>
  `}var ou=({score:e})=>e!==void 0&&i`
    <p class="solo">
      <span>
        ${r("solo")}
        <small>${r("solo.why")}</small>
      </span>
      <strong>${e}</strong>
    </p>
  `;var nu=1500;function el(e){let{session:t,state:o}=e,{room:n}=o,s=o.view,a=s.sheet?s.deal:s.deal-1,[l,c]=h(!1),[m,u]=h(-1),p=t.catchUp.behind.value,f=!t.dialog.value&&!p;k(()=>{p&&(c(!1),u(-1))},[p]);let d=Ut(a,nu)&&!!s.sheet&&f;if(k(()=>{d&&m<a&&$()},[d,a]),k(()=>{!s.sheet&&n.turn_seconds&&!n.slow&&c(!1)},[s.deal]),a<0||p||ne(n))return{};function $(){u(a),c(!0)}function g(){c(!1),t.catchUp.sheetRead(a),s.sheet&&n.phase==="playing"&&o.seat!==null&&t.ask({type:"ready"})}let b=i`
    <${ru} key=${a} ...${e} latest=${a} />
  `,C=n.phase==="finished"?tl:su;return{button:i`
      <${M} name="trophy" label=${r("sheet")} onClick=${$} />
    `,dialog:l&&f&&i`
        <${C} ...${e} onClose=${g}>${b}<//>
      `}}function su({session:e,state:t,onClose:o,children:n}){let s=i`
    <button class="button primary" onClick=${o}>
      ${r(t.legal.length?"sheet.your_turn":"continue")}
    </button>
  `;return i`
    <${x} title=${r("sheet")} kind="scores" onClose=${o} footer=${s}>
      <${se} session=${e} state=${t} />
      ${n}
    <//>
  `}function ru({session:e,state:t,latest:o}){let[n,s]=h(o),{room:a}=t,l=Jt(t)&&!a.daily&&a.phase==="playing",c=W(a.result?.length?Ue(a):a.seats),m=e.scored.value,u=Object.keys(m).length<=o,p=v(u?`/rooms/${e.code}/sheets`:null),f=p.data?.sheets.find(b=>b.deal===n),d=t.view,$=m[n]??(f&&{stage:e.stageOf(t,{...d,deal:n,totals:f.totals}),sheet:f.sheet,verdict:null}),g=(b,C,U)=>o>0&&i`
      <${M}
        name=${b}
        label=${C}
        aria-disabled=${U<0||U>o}
        onClick=${()=>s(Math.max(0,Math.min(o,U)))}
      />
    `;return i`
    <div class="stepper deals">
      ${g("back",r("previous"),n-1)}
      <h3 aria-live="polite">${r("deal",{n:n+1})}</h3>
      ${g("next",r("next"),n+1)}
      ${l&&i`
          <a class="button quiet" href=${w(wo(a,n))}>${r("coach.review_deal")}</a>
        `}
    </div>
    ${$?i`
            ${a.phase!=="finished"&&i`
                <${je} ...${$} stage=${{...$.stage,names:c}} />
              `}
            <${oe} ...${$} stage=${{...$.stage,names:c}} />
            <${_n} verdict=${$.verdict} />
          `:i`
            <${_} ...${p} />
          `}
  `}function ol(e){let{session:t,state:o}=e,{room:n}=o,{catchUp:s}=t,a=t.stageOf(o,o.view),l=s.step.value,c=l?za(a,l,s):a,m=Ba(o);jo(a.legal.length?`● ${r("turn.yours")}`:n.name??Q(n)),iu(e);let u=el(e),p=n.seats.map((d,$)=>d?.person&&i`
        ${n.slow&&!d.elsewhere&&$!==o.seat&&i`
            <span
              class="here-now"
              role="img"
              aria-label=${r("slow.here")}
              title=${r("slow.here")}
            />
          `}
        <${$a} session=${t} person=${d.person} />
      `),f=!l&&n.turn_seconds&&o.clock_ms!==void 0&&i`
      <${Wa}
        ends=${t.heardAt+Number(o.clock_ms)}
        seconds=${n.turn_seconds}
        slow=${n.slow}
      />
    `;return i`
    <${Nn}
      stage=${c}
      bar=${i`
        <${au} ...${e} view=${c.view}>${u.button}<//>
      `}
      banner=${l?i`
              <p class="match-note" role="status">${r("recap")}</p>
            `:i`
              <${se} ...${e}>
                <${Va} ...${e} longWait=${m} />
              <//>
            `}
      bubbles=${p}
      clock=${f}
    >
      ${l?i`
              <${Ga} stage=${c} catchUp=${s} />
            `:i`
              <${cu} ...${e} longWait=${m} />
            `}
      ${u.dialog}
    <//>
  `}function iu({session:e,state:t}){let o=qr.value,n=Jt(t)&&o!==(t.room.pace??"normal");k(()=>{n&&e.ask({type:"set_pace",pace:o})},[o,Jt(t)])}function au({view:e,children:t,...o}){let{session:n,state:s}=o,{room:a}=s,l=Jt(s);return i`
    <${M} name="menu" label=${r("menu")} onClick=${()=>n.open("menu")} />
    <h1>
      <button onClick=${()=>n.open("rules")} title=${r("rules.in_force")}>
        ${a.daily?r("daily"):Q(a)}
        <small>${ne(a)?r("practice"):mu(a,e)}</small>
      </button>
    </h1>
    ${!n.catchUp.behind.value&&i`
        <${Pa} ...${o} />
      `}
    ${a.spectators>0&&i`
        <button
          class="audience icon-button"
          aria-label=${r("spectators",{n:a.spectators})}
          onClick=${()=>n.open("people")}
        >
          <${J} name="eye" />
          ${a.spectators}
        </button>
      `}
    ${l&&!a.daily&&i`
        <${M}
          name="hint"
          label=${r("hint")}
          disabled=${!s.can_hint}
          onClick=${()=>n.askHint()}
        />
      `}
    ${t}
    ${(!l||a.spectators>0||n.chat.shown().length>0)&&i`
        <${Ln} ...${o} />
      `}
  `}var lu=e=>i`
  <p class="banner finished">
    <strong>${ee(Ue(e.state.room),en(e.state))}</strong>
    <span>${yn(e.state)}</span>
  </p>
  <div class="room-action"><${Hn} ...${e} /></div>
`;function cu({longWait:e,...t}){let{session:o,state:n}=t,{room:s,seat:a}=n;return s.phase==="finished"?i`
      <${ne(s)?Gs:lu} ...${t} />
    `:a===null&&!Le(s)?i`
      <p class="onlooker">
        <${J} name="eye" />
        ${r("watching")}
      </p>
    `:a===null?i`
      <div class="room-action"><${qe} ...${t} /></div>
    `:e?i`
      <div class="room-action onward"><${Fn} room=${s} /></div>
    `:s.seats[a]?.stand_in&&i`
      <${D} session=${o} kind="primary resume" command=${{type:"resume"}}>
        ${r("resume")}
      <//>
    `}function mu({options:e},{deal:t,max_deals:o}){let n=t+1,s=n===o?r("deal.last"):r(o<Oe?"deal.of":"deal",{n,of:o});return e.target===null?s:`${s} · ${r("deal.target",{n:Number(e.target)})}`}var uu=e=>e/2**32|0,pu=e=>e>>>0;function nl(e,t,o,n){let s=uu(o),a=pu(o);e.setUint32(t,n?a:s,n),e.setUint32(t+4,n?s:a,n)}function sl(e){return e instanceof Uint8Array||ArrayBuffer.isView(e)&&e.constructor.name==="Uint8Array"&&"BYTES_PER_ELEMENT"in e&&e.BYTES_PER_ELEMENT===1}var Yn=e=>e?`"${e}" `:"";function vo(e,t=""){if(typeof e!="number")throw new TypeError(Yn(t)+"expected number, got "+typeof e);if(!Number.isSafeInteger(e)||e<0)throw new RangeError(Yn(t)+"expected integer >= 0, got "+e);return e}function il(e,t=""){if(typeof e!="boolean")throw new TypeError(Yn(t)+"expected boolean, got type="+typeof e);return e}function Xn(e,t,o=""){if(sl(e)&&(t===void 0||e.length===t))return e;t!==void 0&&vo(t,"length");let n=sl(e),s=t!==void 0?` of length ${t}`:"",a=n?`length=${e.length}`:`type=${typeof e}`,l=Yn(o)+"expected Uint8Array"+s+", got "+a;throw n?new RangeError(l):new TypeError(l)}function nr(e,t=!0){if(t!==!0&&t!==!1)throw new TypeError('"checkFinished" expected boolean, got type='+typeof t);if(e.destroyed)throw new Error("hash was destroyed");if(t&&e.finished)throw new Error("digest() was already called")}function al(e,t){Xn(e,void 0,"output");let o=t.outputLen;if(!(e.length>=o))throw new RangeError('"output" expected length >= '+o)}function ll(...e){for(let t=0;t<e.length;t++)e[t].fill(0)}function sr(e){return new DataView(e.buffer,e.byteOffset,e.byteLength)}var cl=typeof Uint8Array.from([]).toHex=="function"&&typeof Uint8Array.fromHex=="function",fu=Array.from({length:256},(e,t)=>t.toString(16).padStart(2,"0"));function Je(e){if(Xn(e),cl)return e.toHex();let t=[],o="";for(let n of e)t.push(fu[n]),t.length===4096&&(o+=t.join(""),t.length=0);return o+t.join("")}function rl(e){return e>=48&&e<=57?e-48:e>=65&&e<=70?e-55:e>=97&&e<=102?e-87:void 0}function rr(e){if(typeof e!="string")throw new TypeError("hex string expected, got "+typeof e);if(cl)try{return Uint8Array.fromHex(e)}catch(s){throw s instanceof SyntaxError?new RangeError(s.message):s}let t=e.length,o=t/2;if(t%2)throw new RangeError("hex string expected, got unpadded hex of length "+t);let n=new Uint8Array(o);for(let s=0,a=0;s<o;s++,a+=2){let l=rl(e.charCodeAt(a)),c=rl(e.charCodeAt(a+1));if(l===void 0||c===void 0){let m=e[a]+e[a+1];throw new RangeError('hex string expected, got non-hex character "'+m+'" at index '+a)}n[s]=l*16+c}return n}function ml(e){if(typeof e!="string")throw new TypeError("string expected");let t=new TextEncoder().encode(e);try{return new Uint8Array(t)}finally{ll(t)}}function ul(e,t,o,n=!1){let s=Uint8Array.prototype,a=Object.getPrototypeOf,l=ArrayBuffer.isView,c=Object.prototype.hasOwnProperty,m=Object.getOwnPropertyDescriptor(a(s),Symbol.toStringTag).get;return Object.freeze(Object.assign((p,f)=>n&&f!==void 0||!l(p)||a(p)!==s||m.call(p)!=="Uint8Array"||c.call(p,"length")||c.call(p,"buffer")||c.call(p,"byteOffset")||c.call(p,"byteLength")||p.length>t?e(p,f):o(p,p.length),e))}function du(e,t,o){let n=t(void 0);return e.outputLen=n.outputLen,e.blockLen=n.blockLen,e.canXOF=n.canXOF,e.create=s=>t(s),o&&Object.assign(e,o),Object.freeze(e)}function pl(e,t){return du((n,s)=>{let a=e(s);try{return a.update(n).digest()}catch(l){throw a.destroy(),l}},e,t)}var fl=e=>({oid:Uint8Array.from([6,9,96,134,72,1,101,3,4,2,e])});var Jn=class{blockLen;outputLen;canXOF=!1;padOffset;isLE;buffer;view;finished=!1;length=0;pos=0;destroyed=!1;constructor(t,o,n,s){vo(t,"blockLen"),vo(o,"outputLen"),vo(n,"padOffset"),il(s,"isLE"),this.blockLen=t,this.outputLen=o,this.padOffset=n,this.isLE=s,this.buffer=new Uint8Array(t),this.view=sr(this.buffer)}update(t){nr(this),Xn(t);let{view:o,buffer:n,blockLen:s}=this,a=t.length,l=!1;for(let c=0;c<a;){let m=Math.min(s-this.pos,a-c);if(m===s){if(a-c<2*s&&t.byteLength-c>=s){n.set(a===s?t:t.subarray(c,c+s)),this.process(o,0),n.fill(0),c+=s,l=!0;continue}let u=sr(t);for(;s<=a-c;c+=s)this.process(u,c);l=!0;continue}n.set(c===0&&m===a?t:t.subarray(c,c+m),this.pos),this.pos+=m,c+=m,this.pos===s&&(this.process(o,0),this.pos=0,l=!0)}return this.length+=t.length,l&&this.roundClean(),this}digestInto(t){nr(this),al(t,this),this.finished=!0;let{buffer:o,view:n,blockLen:s,isLE:a}=this,{pos:l}=this;o[l++]=128,o.fill(0,l),this.padOffset>s-l&&(this.process(n,0),o.fill(0)),nl(n,s-8,this.length*8,a),this.process(n,0),this.roundClean();let c=this.outputLen,m=c/4,u=this.get();if(c%4||m>u.length)throw new Error("invalid outputLen");for(let p=0,f=0;p<m;p++,f+=4){let d=u[p];a?(t[f]=d,t[f+1]=d>>>8,t[f+2]=d>>>16,t[f+3]=d>>>24):(t[f]=d>>>24,t[f+1]=d>>>16,t[f+2]=d>>>8,t[f+3]=d)}}digest(){let{buffer:t,outputLen:o}=this;this.digestInto(t);let n=t.slice(0,o);return this.destroy(),n}_cloneIntoMeta(t){let{buffer:o,length:n,finished:s,destroyed:a,pos:l}=this;return t.destroyed=a,t.finished=s,t.length=n,t.pos=l,l&&t.buffer.set(o),t}clone(){return this._cloneInto()}};function ir(e,t,o){let n=0;for(let s=2,a=0;a<e.length;s++){let l=2;for(;s%l;)l++;if(l===s){let c=t(s)%1*4294967296|0;e[a++]=c,n=(n<<5)-n+c|0}}if(n!==o)throw new Error("invalid SHA2 constants");return e}var ar=ir(new Uint32Array(8),Math.sqrt,-1516613119);var dl=ir(new Int32Array(64),Math.cbrt,-366505483),Qn=new Int32Array(new ArrayBuffer(64)),lr=!1;function $u(e,t,o){e[t]=o>>>24,e[t+1]=o>>>16,e[t+2]=o>>>8,e[t+3]=o}var hu=new Int32Array(8);function $l(e,t){let o=e[0],n=e[1],s=e[2],a=e[3],l=e[4],c=e[5],m=e[6],u=e[7],p=0,f=0;for(let d=0;d<64;d+=2){let $=d&15,g=t[$];if(d>=16){let U=t[$+1&15],j=t[$+14&15];g=(g+((U>>>7|U<<25)^(U>>>18|U<<14)^U>>>3)|0)+(t[$+9&15]+((j>>>17|j<<15)^(j>>>19|j<<13)^j>>>10)|0)|0,t[$]=g}p=((u+dl[d]|0)+g|0)+(m^l&(c^m))|0,p=p+((l>>>6|l<<26)^(l>>>11|l<<21)^(l>>>25|l<<7))|0,f=((o>>>2|o<<30)^(o>>>13|o<<19)^(o>>>22|o<<10))+(o&n^s&(o^n))|0,u=m,m=c,c=l,l=a+p|0,a=s,s=n,n=o,o=p+f|0;let b=d+1&15,C=t[b];if(d>=16){let U=t[b+1&15],j=t[b+14&15];C=(C+((U>>>7|U<<25)^(U>>>18|U<<14)^U>>>3)|0)+(t[b+9&15]+((j>>>17|j<<15)^(j>>>19|j<<13)^j>>>10)|0)|0,t[b]=C}p=((u+dl[d+1]|0)+C|0)+(m^l&(c^m))|0,p=p+((l>>>6|l<<26)^(l>>>11|l<<21)^(l>>>25|l<<7))|0,f=((o>>>2|o<<30)^(o>>>13|o<<19)^(o>>>22|o<<10))+(o&n^s&(o^n))|0,u=m,m=c,c=l,l=a+p|0,a=s,s=n,n=o,o=p+f|0}e[0]=o+e[0]|0,e[1]=n+e[1]|0,e[2]=s+e[2]|0,e[3]=a+e[3]|0,e[4]=l+e[4]|0,e[5]=c+e[5]|0,e[6]=m+e[6]|0,e[7]=u+e[7]|0}function gu(e,t,o,n,s,a){a.set(o);for(let c=0;;c+=64){let m=Math.min(64,Math.max(0,t-c)),u=0;for(;u+4<=m;u+=4){let $=c+u;s[u>>>2]=e[$]<<24|e[$+1]<<16|e[$+2]<<8|e[$+3]}for(let $=u>>>2;$<16;$++)s[$]=0;let p=0,f=24;for(;u<m;u++,f-=8)p|=e[c+u]<<f;t>=c&&m<64&&(s[u>>>2]=p|128<<f);let d=t-c<56;if(d&&(s[15]=t*8),$l(a,s),d)break}let l=new Uint8Array(n);for(let c=0;c<n;c+=4)$u(l,c,a[c>>>2]);return l}function yu(e,t,o,n){let s=!lr,a=s?Qn:new Int32Array(16),l=s?hu:new Int32Array(8);s&&(lr=!0);try{return gu(e,t,o,n,a,l)}finally{for(let c=0;c<16;c++)a[c]=0;for(let c=0;c<8;c++)l[c]=0;s&&(lr=!1)}}function wu(e,t){let o=e.outputLen;return ul(e,119,(n,s)=>yu(n,s,t,o))}var cr=class extends Jn{S;constructor(t,o){super(64,t,8,!1);let n=new Int32Array(8);n.set(o),this.S=n}get(){return this.S}_cloneInto(t){return(t||=new this.constructor).S.set(this.S),this._cloneIntoMeta(t)}process(t,o){for(let n=0;n<16;n++,o+=4)Qn[n]=t.getInt32(o,!1);$l(this.S,Qn)}roundClean(){for(let t=0;t<16;t++)Qn[t]=0}destroy(){this.destroyed=!0,this.buffer.fill(0);for(let t=0;t<8;t++)this.S[t]=0}},mr=class extends cr{constructor(){super(32,ar)}};var So=wu(pl(()=>new mr,fl(1)),ar);var hl=2**32;function*bu(e){let t=new Uint8Array([...e,0,0,0,0]);for(let o=0;;o++){new DataView(t.buffer).setUint32(e.length,o);let n=new DataView(So(t).buffer);for(let s=0;s<8;s++)yield n.getUint32(4*s)}}function ku(e,t){for(;;){let o=t.next().value;if(o<hl-hl%e)return o%e}}function ur({seed:e,commitment:t},o,n,s){if(!e||!/^[0-9a-f]{64}$/.test(e)||Je(So(rr(e)))!==t)return null;let a=bu(rr(e)),l=o.leftOut?.(s)??[];for(;;){let c=Fo(o.pack(n)).filter(m=>!l.includes(m));for(let m=c.length-1;m>0;m--){let u=ku(m+1,a);[c[m],c[u]]=[c[u],c[m]]}if(!o.redeals?.(gl(c,o,n,s).table))return c}}function gl(e,t,o,n){let s=[...e];return{table:s.splice(t.handSize(o,n)*n,t.faceUp(o)),dealt:s}}var Zn=class{#t="";#e;#n;#o=new Set;#s=null;see({room:t,view:o,seat:n}){let s=`${t.match} ${o?.deal}`;o&&s!==this.#t&&(this.#t=s,this.#e=this.#n??t.commitment,this.#o.clear()),n!==this.#s&&this.#o.clear(),this.#s=n,this.#n=t.next_commitment;let a=o&&"received"in o?o.received:[];for(let l of o?.hand??[])a.includes(l)||this.#o.add(l)}lookAway(){this.#n=void 0}verdict({room:t,view:o,seat:n},s){if(!t.seed||!o)return null;let a=t.seats.length,l={seed:t.seed,commitment:this.#e},c=ur(l,s,t.options,a);if(!c||n===null)return c!==null;let{dealt:m}=gl(c,s,t.options,a),u=m.filter((p,f)=>(o.dealer+1+f)%a===n);return[...this.#o].every(p=>u.includes(p))}};function yl(e){let t=e.length,o=0,n=0;for(;n<t;){let s=e.charCodeAt(n++);if((s&4294967168)===0){o++;continue}else if((s&4294965248)===0)o+=2;else{if(s>=55296&&s<=56319&&n<t){let a=e.charCodeAt(n);(a&64512)===56320&&(++n,s=((s&1023)<<10)+(a&1023)+65536)}(s&4294901760)===0?o+=3:o+=4}}return o}function xu(e,t,o){let n=e.length,s=o,a=0;for(;a<n;){let l=e.charCodeAt(a++);if((l&4294967168)===0){t[s++]=l;continue}else if((l&4294965248)===0)t[s++]=l>>6&31|192;else{if(l>=55296&&l<=56319&&a<n){let c=e.charCodeAt(a);(c&64512)===56320&&(++a,l=((l&1023)<<10)+(c&1023)+65536)}(l&4294901760)===0?(t[s++]=l>>12&15|224,t[s++]=l>>6&63|128):(t[s++]=l>>18&7|240,t[s++]=l>>12&63|128,t[s++]=l>>6&63|128)}t[s++]=l&63|128}}var vu=new TextEncoder,Su=50;function _u(e,t,o){vu.encodeInto(e,t.subarray(o))}function wl(e,t,o){e.length>Su?_u(e,t,o):xu(e,t,o)}var Tu=4096;function pr(e,t,o){let n=t,s=n+o,a=[],l="";for(;n<s;){let c=e[n++];if((c&128)===0)a.push(c);else if((c&224)===192){let m=e[n++]&63;a.push((c&31)<<6|m)}else if((c&240)===224){let m=e[n++]&63,u=e[n++]&63;a.push((c&31)<<12|m<<6|u)}else if((c&248)===240){let m=e[n++]&63,u=e[n++]&63,p=e[n++]&63,f=(c&7)<<18|m<<12|u<<6|p;f>65535&&(f-=65536,a.push(f>>>10&1023|55296),f=56320|f&1023),a.push(f)}else a.push(c);a.length>=Tu&&(l+=String.fromCharCode(...a),a.length=0)}return a.length>0&&(l+=String.fromCharCode(...a)),l}var Eu=new TextDecoder,Ou=200;function Au(e,t,o){let n=e.subarray(t,t+o);return Eu.decode(n)}function bl(e,t,o){return o>Ou?Au(e,t,o):pr(e,t,o)}var ye=class{type;data;constructor(t,o){this.type=t,this.data=o}};var xt=class e extends Error{constructor(t){super(t);let o=Object.create(e.prototype);Object.setPrototypeOf(this,o),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:e.name})}};function kl(e,t,o){let n=o/4294967296,s=o;e.setUint32(t,n),e.setUint32(t+4,s)}function ts(e,t,o){let n=Math.floor(o/4294967296),s=o;e.setUint32(t,n),e.setUint32(t+4,s)}function es(e,t){let o=e.getInt32(t),n=e.getUint32(t+4);return o*4294967296+n}function xl(e,t){let o=e.getUint32(t),n=e.getUint32(t+4);return o*4294967296+n}var Cu=-1,Bu=4294967296-1,Iu=17179869184-1;function Uu({sec:e,nsec:t}){if(e>=0&&t>=0&&e<=Iu)if(t===0&&e<=Bu){let o=new Uint8Array(4);return new DataView(o.buffer).setUint32(0,e),o}else{let o=e/4294967296,n=e&4294967295,s=new Uint8Array(8),a=new DataView(s.buffer);return a.setUint32(0,t<<2|o&3),a.setUint32(4,n),s}else{let o=new Uint8Array(12),n=new DataView(o.buffer);return n.setUint32(0,t),ts(n,4,e),o}}function Ru(e){let t=e.getTime(),o=Math.floor(t/1e3),n=(t-o*1e3)*1e6,s=Math.floor(n/1e9);return{sec:o+s,nsec:n-s*1e9}}function Lu(e){if(e instanceof Date){let t=Ru(e);return Uu(t)}else return null}function Mu(e){let t=new DataView(e.buffer,e.byteOffset,e.byteLength);switch(e.byteLength){case 4:return{sec:t.getUint32(0),nsec:0};case 8:{let o=t.getUint32(0),n=t.getUint32(4),s=(o&3)*4294967296+n,a=o>>>2;return{sec:s,nsec:a}}case 12:{let o=es(t,4),n=t.getUint32(0);return{sec:o,nsec:n}}default:throw new xt(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${e.length}`)}}function Pu(e){let t=Mu(e);return new Date(t.sec*1e3+t.nsec/1e6)}var vl={type:Cu,encode:Lu,decode:Pu};var Qe=class e{static defaultCodec=new e;__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(vl)}register({type:t,encode:o,decode:n}){if(t>=0)this.encoders[t]=o,this.decoders[t]=n;else{let s=-1-t;this.builtInEncoders[s]=o,this.builtInDecoders[s]=n}}tryToEncode(t,o){for(let n=0;n<this.builtInEncoders.length;n++){let s=this.builtInEncoders[n];if(s!=null){let a=s(t,o);if(a!=null){let l=-1-n;return new ye(l,a)}}}for(let n=0;n<this.encoders.length;n++){let s=this.encoders[n];if(s!=null){let a=s(t,o);if(a!=null){let l=n;return new ye(l,a)}}}return t instanceof ye?t:null}decode(t,o,n){let s=o<0?this.builtInDecoders[-1-o]:this.decoders[o];return s?s(t,o,n):new ye(o,t)}};function Du(e){return e instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&e instanceof SharedArrayBuffer}function _o(e){return e instanceof Uint8Array?e:ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):Du(e)?new Uint8Array(e):Uint8Array.from(e)}var Nu=100,Fu=2048,os=class e{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(t){this.extensionCodec=t?.extensionCodec??Qe.defaultCodec,this.context=t?.context,this.useBigInt64=t?.useBigInt64??!1,this.maxDepth=t?.maxDepth??Nu,this.initialBufferSize=t?.initialBufferSize??Fu,this.sortKeys=t?.sortKeys??!1,this.forceFloat32=t?.forceFloat32??!1,this.ignoreUndefined=t?.ignoreUndefined??!1,this.forceIntegerToFloat=t?.forceIntegerToFloat??!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(t){if(this.entered)return this.clone().encodeSharedRef(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(t){if(this.entered)return this.clone().encode(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(t,o){if(o>this.maxDepth)throw new Error(`Too deep objects in depth ${o}`);t==null?this.encodeNil():typeof t=="boolean"?this.encodeBoolean(t):typeof t=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(t):this.encodeNumber(t):typeof t=="string"?this.encodeString(t):this.useBigInt64&&typeof t=="bigint"?this.encodeBigInt64(t):this.encodeObject(t,o)}ensureBufferSizeToWrite(t){let o=this.pos+t;this.view.byteLength<o&&this.resizeBuffer(o*2)}resizeBuffer(t){let o=new ArrayBuffer(t),n=new Uint8Array(o),s=new DataView(o);n.set(this.bytes),this.view=s,this.bytes=n}encodeNil(){this.writeU8(192)}encodeBoolean(t){t===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(t){!this.forceIntegerToFloat&&Number.isSafeInteger(t)?t>=0?t<128?this.writeU8(t):t<256?(this.writeU8(204),this.writeU8(t)):t<65536?(this.writeU8(205),this.writeU16(t)):t<4294967296?(this.writeU8(206),this.writeU32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(207),this.writeU64(t)):t>=-32?this.writeU8(224|t+32):t>=-128?(this.writeU8(208),this.writeI8(t)):t>=-32768?(this.writeU8(209),this.writeI16(t)):t>=-2147483648?(this.writeU8(210),this.writeI32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(211),this.writeI64(t)):this.encodeNumberAsFloat(t)}encodeNumberAsFloat(t){this.forceFloat32?(this.writeU8(202),this.writeF32(t)):(this.writeU8(203),this.writeF64(t))}encodeBigInt64(t){t>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(t)):(this.writeU8(211),this.writeBigInt64(t))}writeStringHeader(t){if(t<32)this.writeU8(160+t);else if(t<256)this.writeU8(217),this.writeU8(t);else if(t<65536)this.writeU8(218),this.writeU16(t);else if(t<4294967296)this.writeU8(219),this.writeU32(t);else throw new Error(`Too long string: ${t} bytes in UTF-8`)}encodeString(t){let n=yl(t);this.ensureBufferSizeToWrite(5+n),this.writeStringHeader(n),wl(t,this.bytes,this.pos),this.pos+=n}encodeObject(t,o){let n=this.extensionCodec.tryToEncode(t,this.context);if(n!=null)this.encodeExtension(n);else if(Array.isArray(t))this.encodeArray(t,o);else if(ArrayBuffer.isView(t))this.encodeBinary(t);else if(typeof t=="object")this.encodeMap(t,o);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(t)}`)}encodeBinary(t){let o=t.byteLength;if(o<256)this.writeU8(196),this.writeU8(o);else if(o<65536)this.writeU8(197),this.writeU16(o);else if(o<4294967296)this.writeU8(198),this.writeU32(o);else throw new Error(`Too large binary: ${o}`);let n=_o(t);this.writeU8a(n)}encodeArray(t,o){let n=t.length;if(n<16)this.writeU8(144+n);else if(n<65536)this.writeU8(220),this.writeU16(n);else if(n<4294967296)this.writeU8(221),this.writeU32(n);else throw new Error(`Too large array: ${n}`);for(let s of t)this.doEncode(s,o+1)}countWithoutUndefined(t,o){let n=0;for(let s of o)t[s]!==void 0&&n++;return n}encodeMap(t,o){let n=Object.keys(t);this.sortKeys&&n.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(t,n):n.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let a of n){let l=t[a];this.ignoreUndefined&&l===void 0||(this.encodeString(a),this.doEncode(l,o+1))}}encodeExtension(t){if(typeof t.data=="function"){let n=t.data(this.pos+6),s=n.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(t.type),this.writeU8a(n);return}let o=t.data.length;if(o===1)this.writeU8(212);else if(o===2)this.writeU8(213);else if(o===4)this.writeU8(214);else if(o===8)this.writeU8(215);else if(o===16)this.writeU8(216);else if(o<256)this.writeU8(199),this.writeU8(o);else if(o<65536)this.writeU8(200),this.writeU16(o);else if(o<4294967296)this.writeU8(201),this.writeU32(o);else throw new Error(`Too large extension object: ${o}`);this.writeI8(t.type),this.writeU8a(t.data)}writeU8(t){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,t),this.pos++}writeU8a(t){let o=t.length;this.ensureBufferSizeToWrite(o),this.bytes.set(t,this.pos),this.pos+=o}writeI8(t){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,t),this.pos++}writeU16(t){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,t),this.pos+=2}writeI16(t){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,t),this.pos+=2}writeU32(t){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,t),this.pos+=4}writeI32(t){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,t),this.pos+=4}writeF32(t){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,t),this.pos+=4}writeF64(t){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,t),this.pos+=8}writeU64(t){this.ensureBufferSizeToWrite(8),kl(this.view,this.pos,t),this.pos+=8}writeI64(t){this.ensureBufferSizeToWrite(8),ts(this.view,this.pos,t),this.pos+=8}writeBigUint64(t){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,t),this.pos+=8}writeBigInt64(t){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,t),this.pos+=8}};function To(e,t){return new os(t).encodeSharedRef(e)}function ns(e){return`${e<0?"-":""}0x${Math.abs(e).toString(16).padStart(2,"0")}`}var Hu=16,qu=16,ss=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(t=Hu,o=qu){this.maxKeyLength=t,this.maxLengthPerKey=o,this.caches=[];for(let n=0;n<this.maxKeyLength;n++)this.caches.push([])}canBeCached(t){return t>0&&t<=this.maxKeyLength}find(t,o,n){let s=this.caches[n-1];t:for(let a of s){let l=a.bytes;for(let c=0;c<n;c++)if(l[c]!==t[o+c])continue t;return a.str}return null}store(t,o){let n=this.caches[t.length-1],s={bytes:t,str:o};n.length>=this.maxLengthPerKey?n[Math.random()*n.length|0]=s:n.push(s)}decode(t,o,n){let s=this.find(t,o,n);if(s!=null)return this.hit++,s;this.miss++;let a=pr(t,o,n),l=Uint8Array.prototype.slice.call(t,o,o+n);return this.store(l,a),a}};var fr="array",Ao="map_key",_l="map_value",zu=e=>{if(typeof e=="string"||typeof e=="number")return e;throw new xt("The type of key must be string or number but "+typeof e)},dr=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(t){let o=this.getUninitializedStateFromPool();o.type=fr,o.position=0,o.size=t,o.array=new Array(t)}pushMapState(t){let o=this.getUninitializedStateFromPool();o.type=Ao,o.readCount=0,o.size=t,o.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let t={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(t)}return this.stack[this.stackHeadPosition]}release(t){if(this.stack[this.stackHeadPosition]!==t)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(t.type===fr){let n=t;n.size=0,n.array=void 0,n.position=0,n.type=void 0}if(t.type===Ao||t.type===_l){let n=t;n.size=0,n.map=void 0,n.readCount=0,n.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},Oo=-1,$r=new DataView(new ArrayBuffer(0)),Gu=new Uint8Array($r.buffer);try{$r.getInt8(0)}catch(e){if(!(e instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var Sl=new RangeError("Insufficient data"),Ku=new ss,rs=class e{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=$r;bytes=Gu;headByte=Oo;stack=new dr;entered=!1;constructor(t){this.extensionCodec=t?.extensionCodec??Qe.defaultCodec,this.context=t?.context,this.useBigInt64=t?.useBigInt64??!1,this.rawStrings=t?.rawStrings??!1,this.maxStrLength=t?.maxStrLength??4294967295,this.maxBinLength=t?.maxBinLength??4294967295,this.maxArrayLength=t?.maxArrayLength??4294967295,this.maxMapLength=t?.maxMapLength??4294967295,this.maxExtLength=t?.maxExtLength??4294967295,this.keyDecoder=t?.keyDecoder!==void 0?t.keyDecoder:Ku,this.mapKeyConverter=t?.mapKeyConverter??zu}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=Oo,this.stack.reset()}setBuffer(t){let o=_o(t);this.bytes=o,this.view=new DataView(o.buffer,o.byteOffset,o.byteLength),this.pos=0}appendBuffer(t){if(this.headByte===Oo&&!this.hasRemaining(1))this.setBuffer(t);else{let o=this.bytes.subarray(this.pos),n=_o(t),s=new Uint8Array(o.length+n.length);s.set(o),s.set(n,o.length),this.setBuffer(s)}}hasRemaining(t){return this.view.byteLength-this.pos>=t}createExtraByteError(t){let{view:o,pos:n}=this;return new RangeError(`Extra ${o.byteLength-n} of ${o.byteLength} byte(s) found at buffer[${t}]`)}decode(t){if(this.entered)return this.clone().decode(t);try{this.entered=!0,this.reinitializeState(),this.setBuffer(t);let o=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return o}finally{this.entered=!1}}*decodeMulti(t){if(this.entered){yield*this.clone().decodeMulti(t);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(t);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(t){if(this.entered)return this.clone().decodeAsync(t);try{this.entered=!0;let o=!1,n;for await(let c of t){if(o)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(c);try{n=this.doDecodeSync(),o=!0}catch(m){if(!(m instanceof RangeError))throw m}this.totalPos+=this.pos}if(o){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return n}let{headByte:s,pos:a,totalPos:l}=this;throw new RangeError(`Insufficient data in parsing ${ns(s)} at ${l} (${a} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(t){return this.decodeMultiAsync(t,!0)}decodeStream(t){return this.decodeMultiAsync(t,!1)}async*decodeMultiAsync(t,o){if(this.entered){yield*this.clone().decodeMultiAsync(t,o);return}try{this.entered=!0;let n=o,s=-1;for await(let a of t){if(o&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(a),n&&(s=this.readArraySize(),n=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(l){if(!(l instanceof RangeError))throw l}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){t:for(;;){let t=this.readHeadByte(),o;if(t>=224)o=t-256;else if(t<192)if(t<128)o=t;else if(t<144){let s=t-128;if(s!==0){this.pushMapState(s),this.complete();continue t}else o={}}else if(t<160){let s=t-144;if(s!==0){this.pushArrayState(s),this.complete();continue t}else o=[]}else{let s=t-160;o=this.decodeString(s,0)}else if(t===192)o=null;else if(t===194)o=!1;else if(t===195)o=!0;else if(t===202)o=this.readF32();else if(t===203)o=this.readF64();else if(t===204)o=this.readU8();else if(t===205)o=this.readU16();else if(t===206)o=this.readU32();else if(t===207)this.useBigInt64?o=this.readU64AsBigInt():o=this.readU64();else if(t===208)o=this.readI8();else if(t===209)o=this.readI16();else if(t===210)o=this.readI32();else if(t===211)this.useBigInt64?o=this.readI64AsBigInt():o=this.readI64();else if(t===217){let s=this.lookU8();o=this.decodeString(s,1)}else if(t===218){let s=this.lookU16();o=this.decodeString(s,2)}else if(t===219){let s=this.lookU32();o=this.decodeString(s,4)}else if(t===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue t}else o=[]}else if(t===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue t}else o=[]}else if(t===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue t}else o={}}else if(t===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue t}else o={}}else if(t===196){let s=this.lookU8();o=this.decodeBinary(s,1)}else if(t===197){let s=this.lookU16();o=this.decodeBinary(s,2)}else if(t===198){let s=this.lookU32();o=this.decodeBinary(s,4)}else if(t===212)o=this.decodeExtension(1,0);else if(t===213)o=this.decodeExtension(2,0);else if(t===214)o=this.decodeExtension(4,0);else if(t===215)o=this.decodeExtension(8,0);else if(t===216)o=this.decodeExtension(16,0);else if(t===199){let s=this.lookU8();o=this.decodeExtension(s,1)}else if(t===200){let s=this.lookU16();o=this.decodeExtension(s,2)}else if(t===201){let s=this.lookU32();o=this.decodeExtension(s,4)}else throw new xt(`Unrecognized type byte: ${ns(t)}`);this.complete();let n=this.stack;for(;n.length>0;){let s=n.top();if(s.type===fr)if(s.array[s.position]=o,s.position++,s.position===s.size)o=s.array,n.release(s);else continue t;else if(s.type===Ao){if(o==="__proto__")throw new xt("The key __proto__ is not allowed");s.key=this.mapKeyConverter(o),s.type=_l;continue t}else if(s.map[s.key]=o,s.readCount++,s.readCount===s.size)o=s.map,n.release(s);else{s.key=null,s.type=Ao;continue t}}return o}}readHeadByte(){return this.headByte===Oo&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=Oo}readArraySize(){let t=this.readHeadByte();switch(t){case 220:return this.readU16();case 221:return this.readU32();default:{if(t<160)return t-144;throw new xt(`Unrecognized array type byte: ${ns(t)}`)}}}pushMapState(t){if(t>this.maxMapLength)throw new xt(`Max length exceeded: map length (${t}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(t)}pushArrayState(t){if(t>this.maxArrayLength)throw new xt(`Max length exceeded: array length (${t}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(t)}decodeString(t,o){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(t,o):this.decodeBinary(t,o)}decodeUtf8String(t,o){if(t>this.maxStrLength)throw new xt(`Max length exceeded: UTF-8 byte length (${t}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+o+t)throw Sl;let n=this.pos+o,s;return this.stateIsMapKey()&&this.keyDecoder?.canBeCached(t)?s=this.keyDecoder.decode(this.bytes,n,t):s=bl(this.bytes,n,t),this.pos+=o+t,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===Ao:!1}decodeBinary(t,o){if(t>this.maxBinLength)throw new xt(`Max length exceeded: bin length (${t}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(t+o))throw Sl;let n=this.pos+o,s=this.bytes.subarray(n,n+t);return this.pos+=o+t,s}decodeExtension(t,o){if(t>this.maxExtLength)throw new xt(`Max length exceeded: ext length (${t}) > maxExtLength (${this.maxExtLength})`);let n=this.view.getInt8(this.pos+o),s=this.decodeBinary(t,o+1);return this.extensionCodec.decode(s,n,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let t=this.view.getUint8(this.pos);return this.pos++,t}readI8(){let t=this.view.getInt8(this.pos);return this.pos++,t}readU16(){let t=this.view.getUint16(this.pos);return this.pos+=2,t}readI16(){let t=this.view.getInt16(this.pos);return this.pos+=2,t}readU32(){let t=this.view.getUint32(this.pos);return this.pos+=4,t}readI32(){let t=this.view.getInt32(this.pos);return this.pos+=4,t}readU64(){let t=xl(this.view,this.pos);return this.pos+=8,t}readI64(){let t=es(this.view,this.pos);return this.pos+=8,t}readU64AsBigInt(){let t=this.view.getBigUint64(this.pos);return this.pos+=8,t}readI64AsBigInt(){let t=this.view.getBigInt64(this.pos);return this.pos+=8,t}readF32(){let t=this.view.getFloat32(this.pos);return this.pos+=4,t}readF64(){let t=this.view.getFloat64(this.pos);return this.pos+=8,t}};function is(e,t){return new rs(t).decode(e)}var Tl=8e3,ju=2e3,Wu=700,Co=4e3,El=250,Vu=3e3,Yu=700,Xu=2,Ju=426,Qu=["unavailable","rate_limited"],as=class{#t=0;set(t,o){this.clear(),this.#t=setTimeout(o,t)}clear(){clearTimeout(this.#t),this.#t=0}isSet(){return this.#t!==0}},Ze=class{state=R(null);troubled=R(!1);ended=R(null);blocked=R(null);#t;#e;#n=null;#o=null;#s=null;#r=0;#a=0;#i=null;#l=El;#m=new as;#u=new as;#d=new AbortController;#c=new Map;constructor(t,o){this.#t=t,this.#e=o}open(){let t=()=>document.hidden||(this.#u.isSet()?this.#p():this.#h()),o={signal:this.#d.signal};document.addEventListener("visibilitychange",t,o);for(let s of["online","pageshow"])addEventListener(s,t,o);let n=()=>this.waiting()||this.state.peek()?.room.phase==="playing";this.#d.signal.addEventListener("abort",_e(n)),this.#p()}close(){this.#d.abort(),this.#w(),this.#y()}send(t){let o=Je(crypto.getRandomValues(new Uint8Array(8)));return new Promise((n,s)=>{this.#c.set(o,{command:{...t,id:o},resolve:n,reject:s}),this.#f(o)})}waiting(){return this.#c.size>0}#f(t){let o=this.#c.get(t);o&&this.#$(o.command)}#$(t){if(!this.#n||(this.#n.send(To(t)),this.#s!==null))return;this.#s=performance.now();let o=[...this.#c.values()].some(({command:a})=>a.type==="hint"),n=Math.max(2*this.#r,Wu),s=o?Co:Math.min(n,Co);this.#m.set(s,()=>{this.#m.set(Co-s,()=>this.troubled.value=!0),this.#p()})}#h(){this.#$({type:"ping"})}#p(){if(this.#o)return;let t=this.#o=fi(this.#t),o=0,n=[];this.#a++,t.binaryType="arraybuffer";let s=()=>{if(this.#o===t){if(this.#a=0,this.blocked.value=this.#i=null,o=performance.now(),t.send(To({type:"hello",token:this.#e})),!this.#n){n=[...this.#c.keys()];for(let{command:a}of this.#c.values())t.send(To(a))}this.#u.set(Co,()=>this.#g())}};t.onmessage=({data:a})=>{let l=is(a);l.type==="error"&&this.#k(l),l.type==="state"&&(this.#r=performance.now()-o,this.#v(t,l,n))},t.onclose=()=>this.#g(),this.#u.set(Tl,()=>this.#g()),t.readyState===WebSocket.OPEN?queueMicrotask(s):t.onopen=s}#v(t,o,n){this.state.peek()&&jr(),this.#n&&(this.troubled.value=!0),this.#y(),[this.#n,this.#o]=[t,null],t.onmessage=({data:a})=>this.#b(is(a)),t.onclose=()=>this.#S();let s=[...this.#c.keys()].filter(a=>!n.includes(a));this.#b(o);for(let a of s)this.#f(a)}#y(){this.#m.clear(),Ol(this.#n),this.#n=this.#s=null}#w(){this.#u.clear(),Ol(this.#o),this.#o=null}#S(){this.#y(),this.troubled.value=!0,this.#u.isSet()||this.#g()}#g(){this.#w(),this.#n||(this.troubled.value=!0),this.#a>=Xu&&this.#_(),this.#u.set(this.#l*(.5+Math.random()/2),()=>this.#p()),this.#l=Math.min(2*this.#l,Vu)}async#_(){let t=await Zu(pi(this.#t));this.#a&&(this.blocked.value=t===this.#i?t:null,this.#i=t)}#b(t){t.type==="state"&&(t.room??=this.state.peek().room),this.#T(t),t.type==="state"?this.#E(t):t.type==="error"?this.#k(t):t.type==="ack"||t.type==="hint"?this.#x(t.id)?.resolve(t):this.waiting()||(this.troubled.value=!1)}#T(t){this.#w(),this.#a=0,this.#l=El,this.blocked.value=this.#i=null,this.#s!==null&&(t.type==="pong"||t.type==="ack")&&(this.#r=performance.now()-this.#s),this.#s=null;let o=t.type==="state"?t:this.state.peek(),n=o&&o.seat!==null&&!document.hidden;this.#m.set(n?ju:Tl,()=>this.#h())}#E(t){this.state.value=t,this.troubled.value=!1}#k({id:t,code:o}){t!==null&&o==="unavailable"?(this.troubled.value=!0,setTimeout(()=>this.#f(t),Yu)):t!==null?this.#x(t)?.reject(new yt(o)):Qu.includes(o)||(this.close(),this.ended.value=new yt(o))}#x(t){let o=this.#c.get(t);return this.#c.delete(t),this.troubled.value=!1,o}};function Ol(e){e&&(e.onopen=e.onmessage=e.onclose=null,e.close())}async function Zu(e){let t=async o=>(await fetch(o,{cache:"no-store",signal:AbortSignal.timeout(Co)})).status;try{return await t(e)===Ju?"upgrade":await t(w("/api/v1/games"))===200?"proxy":null}catch{return null}}var tp=["stale_turn","not_your_turn"],ls=class{#t=R(null);#e=R(null);#n=null;#o;constructor(t){this.#o=t}offer(t){let{seat:o,turn:n,legal:s,foregone:a}=t,l=hr(t,this.#t.value);return{legal:l||a?[]:s,foregone:a,sent:l,returned:this.#e.value,play:c=>{hr(t,this.#t.peek())||this.#s({seat:o,turn:n,move:c})}}}hear(t,o){let n=this.#t.peek();Qr(t)&&([this.#n,this.#e.value]=[n,null]),!(!n||o)&&(hr(t,n)?this.#r(n,r("move.lost")):this.#t.value=null)}async#s(t){this.#t.value=t,this.#e.value=null;try{await this.#o(t.turn,t.move)}catch(o){let n=o instanceof yt&&tp.includes(o.code),s=r(t===this.#n?"move.crossed":"move.too_late");this.#r(t,n?s:Vt(o))}}#r(t,o){this.#t.peek()===t&&(this.#t.value=null),this.#e.value={move:t.move,text:o}}},hr=({seat:e,turn:t,legal:o},n)=>n&&o.length>0&&n.seat===e&&n.turn===t?n.move:null;var ep=12,op=12e3,np=2e3,sp=900,rp=8e3;function Bo(e){let t=JSON.stringify({...e,max_deals:null,winners:null});return Je(So(ml(t)).slice(0,8))}var ip=({room:e,seat:t,view:o})=>!!(e.slow&&o)&&t!==null,cs=class{behind=R(!1);step=R(null);atSheet=R(!1);#t=!1;#e=null;#n=null;#o=[];#s=null;#r=!1;#a=0;#i=0;begin(){let t=()=>document.hidden?this.lookAway():this.#l();return document.addEventListener("visibilitychange",t),()=>{document.removeEventListener("visibilitychange",t),this.#p()}}lookAway(){this.#t=!1,document.hidden&&this.#p()}hear(t){let o=this.#e;this.#e=t,(t.room.match!==o?.room.match||t.seat!==o.seat||!t.room.slow)&&(this.#p(),this.#n=null),this.behind.peek()?o?.view&&t.view&&Bo(o.view)!==Bo(t.view)&&(this.#r=!0):this.#l()}skip(){let t=this.step.peek(),o=t&&this.#s===null?[t,...this.#o]:[];this.#o=o.filter(n=>this.#c(n)),this.#r=!1,this.#a=0,this.#f()}sheetRead(t){this.#e?.room.slow&&vs(this.#e.room,{sheet:t}),this.atSheet.peek()&&this.#f()}#l(){let t=this.#e;if(!(!t||document.hidden||this.behind.peek())){if(t.view&&ip(t)){if(!this.#t&&Vo(t.room).position!==Bo(t.view))return void this.#u(t.room);this.#m(t.room,t.view)}this.#t=!0}}#m(t,o){this.#n=o,vs(t,{position:Bo(o),over:o.winners.length>0})}async#u(t){let o=this.#s={};this.#r=!1,this.step.value=this.#n&&{view:this.#n,events:[]},this.behind.value=!0,this.#i=setTimeout(()=>this.skip(),rp);let n=await ot("GET",`/rooms/${t.code}/recap`).catch(()=>null);o===this.#s&&(this.#s=null,this.#d(t,n?.match===t.match?n.steps:[]))}#d(t,o){let{position:n}=Vo(t),s=o.map(({view:c})=>Bo(c)).lastIndexOf(n),[a,...l]=o.slice(Math.max(0,s)).filter((c,m,u)=>m>=u.length-ep-1||this.#c(c));if(!l.length)return this.#h();this.#o=l,this.#a=Math.min(np,op/l.length),this.#$({view:a.view,events:[]},sp)}#c({view:t}){let{room:o,view:n}=this.#e,s=n?.sheet&&n.deal===t.deal;return!!t.sheet&&t.deal>Vo(o).sheet&&!s}#f(){let t=this.#o.shift();t?this.#$(t,this.#a):this.#h()}#$(t,o){clearTimeout(this.#i),this.step.value=t,this.atSheet.value=!1,this.#m(this.#e.room,t.view),this.#i=setTimeout(()=>{this.#c(t)?this.atSheet.value=!0:this.#f()},o)}#h(){this.#t=!this.#r,this.#p(),this.#l()}#p(){clearTimeout(this.#i),this.#s=null,this.#o=[],this.behind.value=this.atSheet.value=!1,this.step.value=null}};var ap=300,lp=30,gr=Tt("chat-notes",[]),ms=class{draft=R("");#t=R([]);#e=R({});#n=0;#o;constructor(t){this.#o=t}hear({room:t,chat:o,events:n}){let s=o??this.#t.peek(),a=[];for(let l of n){if(l.type==="forgotten"&&(s=s.filter(u=>u.person!==l.person)),l.type!=="chat"&&l.type!=="reaction")continue;let c=l.type==="chat"?l.id:`reaction ${this.#n++}`;if(s.some(u=>u.id===c))continue;let m={...l,id:c,at:Date.now()/1e3,live:!0};s=[...s,m].slice(-ap),a.push(m)}return this.#t.value=s,this.#e.value=t,this.#r(a)}shown(){return this.#r(this.#t.value)}linesBy(t){return this.#s(this.#a()).filter(o=>o.person===t)}unread(t){let o=this.#a(),n=o.slice(1+o.findIndex(s=>s.id===this.#i().lastRead));return this.#r(n).filter(s=>s.person!==t).length}markRead(){let t=this.#a().at(-1)?.id;t&&t!==this.#i().lastRead&&this.#l({lastRead:t})}muted(){let t=this.#e.value;return this.#i().muted.map(o=>ft(t,o)?.person??o)}toggleMute(t){let o=this.muted().filter(n=>n!==t);this.#l({muted:this.muted().includes(t)?o:[...o,t]})}unmuteAll(){this.#l({muted:[]})}#s(t){return t.flatMap(o=>{let n=ft(this.#e.value,o.person);return n?[{...o,person:n.person}]:[]})}#r(t){let o=this.muted();return Hr.value?this.#s(t).filter(n=>!o.includes(n.person)):[]}#a(){return this.#t.value.filter(t=>t.text)}#i(){let t=this.#o;return gr.value.find(o=>o.code===t)??{code:t,muted:[],lastRead:""}}#l(t){let o=gr.value.filter(n=>n.code!==this.#o);gr.value=[{...this.#i(),...t},...o].slice(0,lp)}};var cp=["stale_turn","not_your_turn"],mp={start:"wrong_phase",rematch:"wrong_phase",reopen:"wrong_phase",hold:"wrong_phase"},up=["chat","name","keep","plan","link"],us=class{scored=R({});dialog=R(null);postponed=R([]);settled=R(!1);undecided=R(0);catchUp=new cs;frame=null;heardAt=0;#t=new ls((t,o)=>this.socket.send({type:"move",turn:t,move:o}));#e=R(null);#n=new Zn;#o=-1;#s=null;constructor(t,o){this.code=t,this.socket=new Ze(t,o),this.chat=new ms(t)}begin(){let t=[this.socket.state.subscribe(o=>o&&this.#a(o)),this.socket.troubled.subscribe(o=>o&&this.#n.lookAway()),this.socket.troubled.subscribe(o=>o&&this.catchUp.lookAway()),this.catchUp.begin(),_e(()=>this.chat.draft.peek())];return this.socket.open(),this.#r(),()=>{for(let o of t)o();this.socket.close()}}async#r(){let t=co.get(this.code)??[];co.delete(this.code),await this.askAll(t)}async askAll(t){this.settled.value=!1,await Promise.all(t.map(o=>this.ask(o))),this.settled.value=!0}async ask(t){try{return await this.socket.send(t)}catch(o){let n=o instanceof yt?o.code:"";return!(mp[t.type]===n)&&!cp.includes(n)&&At(o),null}}askByName(t){E.peek().name?this.ask(t):this.open("name",{then:t})}open(t,o){this.dialog.value={page:t,...o}}async askHint(){let{lesson:t,turn:o=0}=this.socket.state.peek()??{};if(t){this.#e.value={turn:o,move:t.move,reason:""};return}let n=await this.ask({type:"hint"});n?.type==="hint"&&(this.#e.value=n,n.facts?.length||ce(r(`reason.${n.reason}`)))}stageOf(t,o){let{room:n,seat:s,turn:a,stars:l=[],events:c}=t,m=this.#e.value;return{game:n.game,options:n.options,seats:n.seats,view:o,seat:s,turn:a,stars:l,events:c,pack:P[n.game].pack(n.options),names:W(n.seats),aids:n.aids!==!1,match:n.match,advice:m?.turn===a?m:null,taught:t.lesson?.move,Reason:Fs,...this.#t.offer(t)}}#a(t){this.heardAt=performance.now(),this.#n.see(t),this.catchUp.hear(t),this.#t.hear(t,this.socket.waiting()),t.room.match!==this.#s?.room.match&&this.#l(t.room);for(let{person:o,text:n,reaction:s}of this.chat.hear(t))ce(r("labelled",{label:A(t.room,o),text:n??r(`reaction.${s}`)}));this.#s&&this.#i(this.#s,t),t.view&&this.#m(t,this.stageOf(t,t.view)),this.#s=t}#i(t,o){let n=qa(t.room,o);n&&(ge("turn"),he(n,o.room.name??Q(o.room)));let s=Ha(t,o)||this.dialog.peek()&&n;s&&T(s)}#l(t){this.scored.value={},this.postponed.value=[];let o=this.dialog.peek()?.page??"";o==="change"&&t.phase==="playing"&&T(r("change.too_late")),up.includes(o)||(this.dialog.value=null)}#m(t,o){let{view:n,game:s}=o;for(let a of t.events){let l=P[s].tell(a,o)??Kn(a,o);l&&ce(l);let c=P[s].sound(a,o);c&&ge(c)}if(n.sheet&&!this.scored.peek()[n.deal]){let a=this.#n.verdict(t,P[s]),l={stage:o,sheet:n.sheet,verdict:a};this.scored.value={...this.scored.peek(),[n.deal]:l},(n.winners.length||n.sheet.lines[0]?.kind==="cappotto")&&this.#s&&ge("fanfare")}t.legal.length&&!t.foregone&&t.turn!==this.#o&&(this.#o=t.turn,ce(r("turn.yours")),ge("turn"),t.room.slow&&Ct.peek()||he(r("turn.yours"),t.room.name??Q(t.room)))}};function Al(e){let{session:t,state:o}=e,{room:n}=o,[s]=h(rt(o)&&!n.name&&wt(n).length===1),[a]=h(dn(o)&&Ie(n).length===1),l=i`
    <${zi} ...${e} />
  `,c=i`
    <section class="panel">
      <h2>${r("invite")}</h2>
      <${An} ...${e} />
    </section>
  `,m=i`
    <${Ln} ...${e} />
    <${M} name="menu" label=${r("menu")} onClick=${()=>t.open("menu")} />
  `;return i`
    <${S} title=${n.name??Q(n)} kind="waiting" tools=${m}>
      <${yi} table=${n} />
      <${se} ...${e} />
      <div class="stack">
        ${s&&c} ${a&&l}
        <section class="panel">
          <h2>${r("chairs")}</h2>
          <${gn} ...${e} />
          <${Vn} ...${e} />
          <${Pn} ...${e} />
          <${fp} room=${n} />
          <${dp} ...${e} />
          <${Dn} ...${e} />
          <${Fe} ...${e} />
          <${pp} ...${e} />
        </section>
      </div>
      <div class="stack">
        ${!a&&l}
        <${kn} state=${o} kind="panel">
          <div class="buttons">
            <${dt} session=${t} page="standings">${r("standings")}<//>
            ${rt(o)&&!n.name&&i`
                <${dt} session=${t} page="keep">${r("keep")}<//>
              `}
          </div>
        <//>
        <${xn} state=${o} kind="panel" />
        <${Rn} ...${e} />
        ${!s&&c}
        <details class="panel">
          <summary>${r("rules.in_force")}</summary>
          <${Xt} room=${n} />
        </details>
        <details class="panel">
          <summary>${r("how_to_play")}</summary>
          <${Ve} game=${n.game} options=${n.options} seats=${n.seats.length} />
        </details>
      </div>
    <//>
  `}function pp({session:e,state:t}){let{room:o}=t,n=tt(t);return i`
    <div class="buttons arranging">
      ${n&&i`
          <${dt} session=${e} page="change">${r("change")}<//>
        `}
      ${n&&o.seats.length>2&&i`
          <${D} session=${e} command=${{type:"shuffle_seats"}}>
            ${r(o.options.teams?"shuffle.partners":"shuffle")}
          <//>
        `}
      ${!o.name&&i`
          <${dt} session=${e} page="name" kind="quiet">${r("identity")}<//>
        `}
    </div>
  `}function fp({room:e}){if(e.kind!=="public")return null;let t=e.seats.every((n,s)=>n?.agreed||s===e.host),o=e.unrated==="not_agreed"&&t?null:e.unrated;return i`
    <p class="rated-note ${o?"":"up"}" role="status">
      <${J} name="trophy" />
      ${o?r(`unrated.${o}`):r("rated.will")}
    </p>
  `}function dp(e){let{session:t,state:o}=e,{room:n,seat:s}=o,a=n.seats.includes(null),l=n.kind==="public"&&s!==null&&!n.seats[s]?.agreed,c=(g,b)=>i`
    <${D} session=${t} kind="primary start" command=${{type:g}}>${b}<//>
  `,m=n.kind==="public"&&!a&&wt(n).length>1&&r("start.hurry"),u=s===null&&n.claims?.some(({person:g})=>g===o.person),p=o.is_host&&!u||n.slow&&!a&&s!==null,f=n.slow&&a&&s!==null,$=[He(o),f&&`${r("slow.filling")} ${r("slow.may_close")}`,p?a&&r(f?"slow.bots":"start.bots"):!f&&!o.is_host&&hn(o),m].filter(Boolean).join(" ");return i`
    <${qe} ...${e} kind=${p?"":"primary start"} />
    ${p?c("start",r("start")):l&&c("ready",r("agree"))}
    ${$&&i`
        <p class="aside centred" role="status">${$}</p>
      `}
    ${f&&i`
        <${Ne} reason="turn" room=${n.code} />
      `}
  `}function Cl({code:e,frameOf:t}){let[o]=h(E.peek().token),[n]=h(()=>new us(e,o)),{socket:s}=n,[a,l]=[s.state.value,s.ended.value],c=a?.room.kind==="quick"&&a.room.phase==="lobby",m=n.catchUp.behind.value&&!n.catchUp.step.value;return n.frame=(a&&t?.(a.room))??null,k(()=>n.begin(),[]),k(()=>{l?.code==="unauthorized"&&Te(o),l?.code==="banned"&&(io.value="banned")},[l]),k(()=>{c&&G(a.seat===null?"/lobby":`/quick?game=${a.room.game}`,{replace:!0})},[c]),l||!a&&s.blocked.value?i`
      <${Zo} socket=${s} />
    `:i`
    ${a&&n.settled.value&&!c&&!m?i`
            <${$p} session=${n} state=${a} />
          `:i`
            <${S} title=""><${_} /><//>
          `}
    <${Qo} socket=${s} />
    <${Mi} socket=${s} code=${a?.room.code??e} />
  `}function $p(e){Cn(),Ca(e);let{room:t,view:o,person:n}=e.state,{frame:s}=e.session,a=ft(t,n)?.name;return k(()=>{E.peek().name&&E.peek().name!==a&&Wr()},[a]),i`
    <${o?ol:s?.Waiting??Al} key=${t.match} ...${e} />
    <${Aa} key="dialog" ...${e} />
    ${s&&i`
        <${s.Beside} key="beside" ...${e} />
      `}
  `}var hp=2e4;function gp({state:{room:e}}){let t=W(e.seats);return i`
    <${S} title=${Q(e)} kind="narrow tournament">
      <section class="panel">
        <ul class="rows entrants">
          ${e.seats.map((o,n)=>o&&i`
                <li>
                  <bdi class="who">${t[n]}</bdi>
                  <span class="pill ${o.away?"":"lit"}">
                    ${r(o.bot?"tournament.bot":o.away?"tournament.not_here":"tournament.here")}
                  </span>
                </li>
              `)}
        </ul>
        <p class="aside centred" role="status">${r("tournament.table.waiting")}</p>
      </section>
      <details class="panel">
        <summary>${r("rules.in_force")}</summary>
        <${Xt} room=${e} />
      </details>
      <a class="button quiet" href=${w(`/t/${e.belongs_to}`)}>${r("tournament.back")}</a>
    <//>
  `}var yp=({state:e})=>i`
  <a class="button primary" href=${w(`/t/${e.room.belongs_to}`)}>${r("tournament.back")}</a>
`;function wp({state:{room:e,seat:t}}){k(()=>{t!==null&&e.belongs_to&&e.phase!=="finished"&&Jo(e.belongs_to)},[t]);let o=e.phase==="finished";return k(()=>{if(!o)return;let n=setTimeout(()=>G(`/t/${e.belongs_to}`,{replace:!0}),hp);return()=>clearTimeout(n)},[o]),null}var bp={Waiting:gp,NextStep:yp,Beside:wp},Bl=e=>e.kind==="tournament"?bp:null;var kp=20,xp=12,Il=4,Ul=e=>Array.from({length:e},(t,o)=>({value:o+1,label:`${o+1}`}));async function yr(e){G(`/t/${(await nt("POST","/tournaments",e)).code}`)}var Rl=()=>i`
  <a class="button quiet" href=${w(`/tournaments?game=${q(L("game")).id}`)}>
    ${r("tournament.link")}
  </a>
`;function vp(){let e=q(L("game")),[t,o]=h(""),[n,s]=h(4),[a,l]=h(!1),[c,m]=h(!1),[u,p]=h(4),f="teams"in e.options.properties;async function d(b){await Et();let C=c?{...b.options,max_deals:u}:b.options;await yr({...b,options:C,name:t,rounds:n,partners:f&&a?"rotating":"fixed",duplicate:c})}let $=i`
    <${at}
      label=${r("tournament.name")}
      required
      maxlength="40"
      dir="auto"
      value=${t}
      onInput=${o}
    />
    <${ht} ...${St()} />
    <${F}
      label=${r("tournament.rounds")}
      value=${n}
      choices=${Ul(kp)}
      onChange=${s}
    />
  `,g=i`
    ${f&&i`
        <${Z} label=${r("tournament.rotating")} on=${a} onChange=${l} />
      `}
    <${Z} label=${r("tournament.duplicate.choose")} on=${c} onChange=${m} />
    ${c&&i`
        <p class="aside">${r("tournament.duplicate.how")}</p>
        <${F}
          label=${r("tournament.deals")}
          value=${u}
          choices=${Ul(xp)}
          onChange=${p}
        />
      `}
    <button class="button primary">${r("tournament.create")}</button>
  `;return i`
    <${S} title=${r("tournament.title")} kind="narrow">
      <p class="lead">${r("tournament.pitch")}</p>
      <${Sp} />
      <${Zt} among=${$t} game=${e} />
      <${De}
        key=${e.id}
        game=${e}
        initial=${e.seats.includes(Il)?{seats:Il}:{}}
        kind="panel"
        before=${$}
        after=${g}
        onChosen=${d}
      />
    <//>
  `}function Sp(){let e=v("/me/tournaments",st).data?.tournaments??[];return e.length?i`
    <details class="panel">
      <summary>${r("tournament.yours")}</summary>
      <ul class="rows">
        ${e.map(({code:t,name:o,phase:n})=>i`
            <li>
              <a href=${w(`/t/${t}`)}>
                <bdi class="who">${o}</bdi>
                ${n==="finished"&&i`
                    <span class="pill">${r("tournament.over")}</span>
                  `}
              </a>
            </li>
          `)}
      </ul>
    </details>
  `:null}var to=R(""),wr=R(0),Io=R(0);async function eo(e,t,o=to.peek()){try{return await Lo(e,`/admin${t}`,void 0,o)}catch(n){throw X(n,"unauthorized")&&(to.value=""),n}finally{e!=="GET"&&wr.value++}}var br=R({}),kr=()=>"title"in br.value;async function Ll(e){return br.value=await Gr(`admin/locales/${e}.json`),e}var O=(e,t={})=>Kr(br.value[e],t);var _p="Guest";function we({label:e,method:t,path:o,warning:n,onDone:s}){let a=y(async()=>{let l=await eo(t,o);s?.(l),T(O("done"))});return n?i`
        <${B} label=${e} warning=${n} onConfirm=${a} />
      `:i`
        <button class="button" onClick=${a}>${e}</button>
      `}function xr({guest:e,was:t=e.name}){let o=[`#${e.tag}`,t!==e.name&&O("was",{name:t}),e.banned&&O("banned"),e.unlisted&&O("unlisted")];return i`
    <span class="who">
      <bdi>${e.name}</bdi>
      <small>${o.filter(Boolean).join(" · ")}</small>
    </span>
  `}function ps({guest:{player:e,name:t,banned:o,unlisted:n},onChanged:s}){return i`
    <div class="buttons">
      ${t!==_p&&i`
          <${we}
            label=${O("reset_name")}
            method="DELETE"
            path="/players/${e}/name"
            onDone=${s}
            warning=${O("reset_name.warning",{name:t})}
          />
        `}
      <${we}
        label=${O(n?"relist":"unlist")}
        method=${n?"DELETE":"POST"}
        path="/players/${e}/unlisting"
        onDone=${s}
      />
      <${we}
        label=${O(o?"unban":"ban")}
        method=${o?"DELETE":"POST"}
        path="/players/${e}/ban"
        onDone=${s}
        warning=${o?"":O("ban.warning",{name:t})}
      />
    </div>
  `}function Ml({field:e,query:t="limit=50",steady:o,row:n}){let s=Lt(`/${e}?${t}`,e,a=>eo("GET",a));return k(()=>{s.data&&s.reload()},[Io.value,o||wr.value]),s.data?s.data.cut_short?i`
      ${s.rows.map(n)}
      <p class="aside centred">${O("more_players")}</p>
    `:s.rows.length?i`
    ${s.rows.map(n)}
    <${Mt} more=${s.more} />
  `:i`
      <p class="aside centred">${O(`no_${e}`)}</p>
    `:i`
      <${_} ...${s} />
    `}function Tp({report:e,at:t,reported:o,reporter:n,name:s,room:a,text:l,earlier:c}){let m=[it(t),a?O("in_room",{room:a}):O("on_leaderboard"),n&&O("reported_by",{name:n.name})];return i`
    <section class="panel" key=${e}>
      <${xr} guest=${o} />
      <div class="evidence">
        <small>${O(l===null?"reported_name":"reported_line")}</small>
        ${c.map(u=>i`
            <p dir="auto">${u}</p>
          `)}
        <p dir="auto"><b>${l??s}</b></p>
      </div>
      <small>${m.filter(Boolean).join(" · ")}</small>
      <${ps} guest=${o} />
      <${we} label=${O("dismiss")} method="POST" path="/reports/${e}/dismissal" />
    </section>
  `}function Ep({code:e,game:t,kind:o,phase:n,name:s,closed:a,people:l}){let c=[q(t).title,O(`kind.${o}`),O(a?"closed":`phase.${n}`)];return i`
    <section class="panel" key=${e}>
      <p class="who">
        ${`${e} `}
        <bdi>${s}</bdi>
        <small>${c.join(" · ")}</small>
      </p>
      ${l.map(m=>i`
          <details key=${m.player}>
            <summary><bdi>${m.name}</bdi></summary>
            <${ps} guest=${m} />
          </details>
        `)}
      <${we}
        label=${O(a?"reopen_room":"close_room")}
        method=${a?"DELETE":"POST"}
        path="/rooms/${e}/closure"
        warning=${a?"":O("close_room.warning",{room:e})}
      />
    </section>
  `}function Op({found:e}){let[t,o]=h(e);return k(()=>o(e),[e]),i`
    <section class="panel">
      <${xr} guest=${t} was=${e.name} />
      <small>${O("guest_facts",{n:t.played,day:Wt(t.seen)})}</small>
      <${ps} guest=${t} onChanged=${o} />
    </section>
  `}var Ap=e=>i`
  <${Op} key=${e.player} found=${e} />
`,Cp=({action:e,at:t,kind:o,name:n,tag:s,room:a,undone:l,can_undo:c})=>i`
  <section class="panel inline logged" key=${e}>
    <span class="who">
      ${O(`did.${o}`,{subject:a??n??O("deleted_guest")})}
      <small>
        ${[s&&`#${s}`,it(t),l&&O("undone")].filter(Boolean).join(" · ")}
      </small>
    </span>
    ${c&&i`
        <${we} label=${O("undo")} method="POST" path="/actions/${e}/undo" />
      `}
  </section>
`;function Bp(){let[e,t]=h(""),[o,n]=h("");return i`
    <form
      class="panel inline"
      onSubmit=${K(()=>(n(e.trim()),Io.value++))}
    >
      <${at} label=${O("name")} value=${e} onInput=${t} required dir="auto" />
      <button class="button">${O("find")}</button>
    </form>
    ${o&&i`
        <${Ml} field="players" query=${new URLSearchParams({name:o})} row=${Ap} steady />
      `}
  `}var vr=(e,t)=>()=>i`
  <${Ml} field=${e} row=${t} />
`,Sr={reports:vr("reports",Tp),rooms:vr("rooms",Ep),guests:Bp,log:vr("actions",Cp)};function Ip(){let e=v(gt(),Ll),t=to.value?Lp:Rp;return i`
    <${S} title=${kr()?O("title"):""} kind="narrow">
      <${kr()?t:_} ...${e} />
    <//>
  `}function Up(e){return X(e,"unauthorized")?O("wrong_token"):X(e,"not_found")?O("turned_off"):Vt(e)}function Rp(){let[e,t]=h(""),[o,n]=h(null),s=y(async()=>{let a=e.trim();await eo("GET","/actions?limit=1",a).then(()=>to.value=a,n)});return i`
    <form class="panel" onSubmit=${K(s)}>
      <${at}
        label=${O("token")}
        type="password"
        autocomplete="current-password"
        pattern="[ -~]*"
        required
        value=${e}
        onInput=${t}
      />
      ${o&&i`
          <p class="down" role="alert">${Up(o)}</p>
        `}
      <button class="button primary">${O("sign_in")}</button>
    </form>
  `}function Lp(){let[e,t]=h("reports");return i`
    <${qt}
      label=${O("title")}
      kind="tabs admin-tabs"
      value=${e}
      choices=${Object.keys(Sr).map(o=>({value:o,label:O(`tab.${o}`)}))}
      onChange=${t}
    />
    <${Sr[e]} />
    <div class="buttons">
      <button class="button quiet" onClick=${()=>Io.value++}>${O("refresh")}</button>
      <button class="button quiet" onClick=${()=>to.value=""}>
        ${O("sign_out")}
      </button>
    </div>
  `}function Mp(e,t){let{rank:o,tag:n,score:s,you:a}=e,l=[n&&`#${n}`,a&&r("you")].filter(Boolean);return i`
    <tr class=${V({you:a})}>
      <td class="rank">${o}</td>
      <th scope="row">
        <bdi translate=${!1}>${Y(e)}</bdi>
        ${l.map(c=>i`
            <small>${` ${c}`}</small>
          `)}
      </th>
      <td>
        ${t&&!a?i`
                <${B}
                  icon="flag"
                  label=${r("report.name")}
                  warning=${r("report.name.warning",{name:Y(e)})}
                  onConfirm=${()=>t(e)}
                />
              `:I(s)}
      </td>
    </tr>
  `}var fs=e=>pt.privateOnly?i`
        <p class="aside centred">${r("board.off")}</p>
      `:i`
        <${Pp} ...${e} />
      `;function Pp({path:e,unit:t}){let o=Lt(e,"entries"),[n,s]=h(!1),a=y(async({rank:m,name:u,tag:p})=>{let{game:f,date:d}=o.data;await nt("POST","/leaderboard-reports",{game:f,date:d,rank:m,name:u,tag:p}),s(!1),T(r("report.sent"))});if(!o.data)return i`
      <${_} ...${o} />
    `;if(!o.rows.length)return i`
      <p class="aside centred">${r("board.empty")}</p>
    `;let c=o.data.you&&!o.rows.some(m=>m.you)?[o.data.you,...o.rows]:o.rows;return i`
    <table class=${V({figures:!0,ranking:!0,reporting:n})}>
      <caption>${r("board.players",{n:o.data.players})}</caption>
      <thead>
        <tr>
          <th>${r("board.rank")}</th>
          <th>${r("board.player")}</th>
          <th>${n?r("report"):t}</th>
        </tr>
      </thead>
      <tbody>${c.map(m=>Mp(m,n?a:null))}</tbody>
    </table>
    <${Mt} more=${o.more} />
    ${c.some(m=>!m.you)&&i`
        <button class="button quiet" onClick=${()=>s(!n)}>
          ${r(n?"cancel":"report.a_name")}
        </button>
      `}
  `}var Dp=864e5,Np=6e4,_r=(e,t)=>new Date(Date.parse(e)+t*Dp).toJSON().slice(0,10);async function Fp(e){let[t,o]=await Promise.all([Zs(e),st("/me/rooms")]);return{...t,rooms:o?.rooms??[]}}function Hp(){let e=$t.filter(n=>n.daily),t=e.find(n=>n.id===L("game"))??e[0],o=v(t.id,Fp);return N(o.refresh,Np),Yt(o.refresh),i`
    <${S} title=${r("daily")} kind="narrow">
      <${Zt} among=${e} game=${t} />
      ${o.data?i`
              <${qp} game=${t.id} ...${o.data} />
            `:i`
              <${_} ...${o} />
            `}
    <//>
  `}function qp({game:e,board:t,record:o,rooms:n}){let s=t?.date??o?.today??_r(new Date().toJSON(),0),a=n.filter(u=>u.daily&&u.game===e&&u.phase!=="finished"),l=a.find(u=>u.daily===s),c=a.filter(u=>u!==l),m=u=>i`
    <section class="panel"><${Pl} room=${u} /></section>
  `;return i`
    ${c.filter(u=>!u.closed).map(m)}
    <section class="panel">
      <p>${r(`daily.how.${e}`)}</p>
      ${!l&&i`
          <p class="aside">${r("daily.ends",{time:it(_r(s,1))})}</p>
        `}
      ${o?.days.some(u=>u.date===s)?i`
              <${tr} game=${e} date=${s} board=${t} record=${o} />
            `:l?i`
                <${Pl} room=${l} />
              `:i`
                <${jp} game=${e} streak=${o?.streak} />
              `}
    </section>
    ${c.filter(u=>u.closed).map(m)}
    ${t&&i`
        <${Gp} game=${e} today=${s} />
      `}
    ${o?.days.length?i`
            <${Kp} game=${e} days=${o.days} />
          `:null}
  `}var Pl=({room:{code:e,daily:t,closes:o,closed:n}})=>i`
  <p class="centred">
    <strong>${r("daily.begun",{day:Wt(t??"")})}</strong>
    <small>
      ${n?r("daily.over"):r("daily.deadline",{time:it(o??"")})}
    </small>
  </p>
  <a class="button ${n?"":"primary"}" href=${w(`/r/${e}`)}>
    ${r(n?"daily.finish_anyway":"daily.go_on")}
  </a>
`;function zp(e){let t=L("date")??"";return new Date(t).toJSON()?.slice(0,10)===t&&t<e?t:e}function Gp({game:e,today:t}){let o=zp(t),n=s=>G(`/daily?game=${e}&date=${_r(o,s)}`,{replace:!0});return i`
    <section class="panel">
      <div class="stepper">
        <${M} name="back" label=${r("daily.earlier")} onClick=${()=>n(-1)} />
        <h2>${Wt(o)}</h2>
        <${M}
          name="next"
          label=${r("daily.later")}
          disabled=${o===t}
          onClick=${()=>n(1)}
        />
      </div>
      <${fs} path="/daily/leaderboard?game=${e}&date=${o}" unit=${r("board.score")} />
    </section>
  `}var Kp=({game:e,days:t})=>i`
  <section class="panel">
    <h2>${r("daily.yours")}</h2>
    <ul class="rows">
      ${t.map(o=>i`
          <li>
            <a href=${o.rank?w(`/daily?game=${e}&date=${o.date}`):null}>
              <span class="who">
                ${Wt(o.date)}
                <small>${o.rank&&`${r("board.rank")} ${o.rank}`}</small>
              </span>
              <span class="pill">${I(o.score)}</span>
            </a>
          </li>
        `)}
    </ul>
  </section>
`;function jp({game:e,streak:t}){let[o,n]=h(null),s=o??E.value.name,a=y(async()=>{await No(s),await mi(e)});return i`
    <form class="unboxed" onSubmit=${K(a)}>
      <${ht} value=${s} onInput=${n} />
      <button class="button primary">${r("daily.play")}</button>
      ${t?i`
              <p class="aside centred">${r("daily.streak",{n:t})}</p>
            `:null}
    </form>
  `}var Wp=5e3,Dl=20,Tr=()=>pt.privateOnly?i`
        <${S} title=${r("lobby")} kind="narrow">
          <section class="panel centred">
            <p>${r("lobby.off")}</p>
            <a class="button primary" href=${w("/host")}>${r("host.title")}</a>
          </section>
        <//>
      `:i`
        <${Vp} />
      `;function Vp(){let e=Lt(`/rooms?limit=${Dl}`,"rooms");N(()=>document.hidden||e.reload(),e.rows.length>Dl?null:Wp);let t=y(async o=>{St().value.trim()&&await Et(),G(`/quick?game=${o}`)});return i`
    <${S} title=${r("lobby")} kind="narrow">
      <section class="panel">
        <h2>${r("quick")}</h2>
        <p class="aside roomy">${r("quick.how")}</p>
        <${ht} ...${St()} />
        <div class="buttons">
          ${$t.map(o=>i`
              <button class="button" onClick=${()=>t(o.id)}>
                <${J} name="bolt" />
                ${o.title}
              </button>
            `)}
        </div>
      </section>
      <section class="panel">
        <h2>${r("lobby.open")}</h2>
        ${e.data?i`
                <${li} rooms=${e.rows} />
              `:i`
                <${_} ...${e} />
              `}
        ${e.data&&!e.rows.length&&i`
            <p class="aside">${r("lobby.empty")}</p>
          `}
        <${Mt} more=${e.more} />
        <a class="button" href=${w("/host?public")}>${r("host.title")}</a>
      </section>
    <//>
  `}function Nl({note:e,made:t,setting:o,onOpen:n}){let s=e.better_facts?.[0];return i`
    <button class="verdict" onClick=${n}>
      <${Ge} label=${r("review.made")} move=${t} pack=${o.pack} />
      <${Ge} label=${r("review.better")} move=${e.better} pack=${o.pack} />
      <span class="why">
        <b>${r("coach.gain",{points:de(e.cost)})}</b>
        ${` ${s?$e(s,o):r(`reason.${e.reason}`)}`}
      </span>
    </button>
  `}function Er({title:e,made:t,better:o,cost:n,view:s,setting:a,children:l,...c}){let{hand:m,table:u=[],builds:p=[],trick:f=[]}=s,d=[...u,...p.flatMap($=>$.cards),...f.map(({card:$})=>$)];return i`
    <article class="mistake">
      <p><b>${e} · ${r("coach.cost",{points:de(n)})}</b></p>
      <div class="explained">
        <${Sn}
          label=${r("coach.hand")}
          cards=${Xr(m??[],a.pack)}
          pack=${a.pack}
        />
        ${d.length>0&&i`
            <${Sn} label=${r("coach.table")} cards=${d} pack=${a.pack} />
          `}
      </div>
      <${Ke}
        label=${r("review.made")}
        move=${t}
        facts=${c.made_facts}
        setting=${a}
      />
      <${Ke}
        label=${r("review.better")}
        move=${o}
        facts=${c.better_facts}
        setting=${a}
      />
      <div class="buttons">${l}</div>
    </article>
  `}var Or=({error:e,reload:t})=>i`
  <p>${X(e,"unavailable")?r("coach.busy"):Vt(e)}</p>
  ${!X(e,"no_coach")&&i`
      <button class="button" onClick=${t}>${r("retry")}</button>
    `}
`;function Fl({review:e,notes:t,frames:o,setting:n,path:s,seat:a,onPick:l}){return e.error?i`
      <${Or} ...${e} />
    `:e.data?i`
    ${t.map(({frame:c,...m})=>i`
        <${Er}
          ...${m}
          made=${o[c+1].move}
          view=${o[c].view}
          title=${r("coach.move",{n:c+1})}
          setting=${n}
        >
          <button class="button" onClick=${()=>l(c)}>${r("coach.see")}</button>
          <${En}
            kind="primary"
            path=${s}
            seat=${a}
            frame=${c}
            better=${m.better}
          />
        <//>
      `)}
    <p class="aside">${r(t.length?"coach.how":"coach.none")}</p>
  `:i`
      <p class="loading" role="status">${r("coach.thinking")}</p>
    `}var Yp=6e3;function Hl({summary:e}){let[t,o]=h(e.seat??-1),n=W(e.players).map((s,a)=>({value:a,label:s}));return i`
    <section class="panel match-coach">
      <h2>${r("coach")}</h2>
      ${typeof e.seat!="number"&&i`
          <${F}
            label=${r("review.seat")}
            value=${t}
            choices=${[{value:-1,label:"–"},...n]}
            onChange=${o}
          />
        `}
      ${t>=0&&i`
          <${Xp} key=${t} summary=${e} seat=${t} />
        `}
    </section>
  `}function Xp({summary:e,seat:t}){let{data:o,error:n,reload:s}=v(`/matches/${e.match}/coaching?seat=${t}`,u=>nt("GET",u)),a=lt({studied:0,deals:e.points.length});o&&(a.current=o),k(()=>{o&&!o.assessment&&s()},[o]);let l=X(n,"rate_limited");if(N(s,l?Yp:null),n&&!l)return i`
      <${Or} error=${n} reload=${s} />
    `;let{studied:c,deals:m}=a.current;return o?.assessment?i`
    ${m<e.points.length&&i`
        <p class="aside">${r("coach.last_deals",{n:m})}</p>
      `}
    <${Jp} ...${o.assessment} />
    <${Qp} summary=${e} seat=${t} moments=${o.assessment.moments} />
  `:i`
      <label class="studying">
        ${r("coach.studying",{n:c+1,of:m})}
        <progress value=${c} max=${m} />
      </label>
    `}var Ar=e=>e.toLocaleString(gt(),{signDisplay:"exceptZero",maximumFractionDigits:1}).replace("-","−");function Jp({decisions:e,accurate:t,cost:o,lead:n,luck:s,luck_margin:a}){let l=e?t/e:1,c=Math.abs(s)<=a?"even":s>0?"good":"bad",[m,u]=[n,s].map(f=>Math.round(10*f)/10),p={lead:Ar(m),luck:Ar(u),rest:Ar(m-u)};return i`
    <dl class="assessment">
      <dt>
        ${r("coach.accuracy")}
        <strong>${l.toLocaleString(gt(),{style:"percent"})}</strong>
      </dt>
      <dd>
        ${r("coach.accurate",{count:t,of:e})}
        ${o>0&&` ${r("coach.lost",{points:de(o)})}`}
      </dd>
      <dt>
        ${r("coach.luck")}
        <strong>${p.luck}</strong>
      </dt>
      <dd>${r(`luck.${c}`)} ${r("luck.split",p)}</dd>
    </dl>
    <details>
      <summary>${r("coach.method")}</summary>
      <p class="aside">${r("luck.method",{points:de(a)})}</p>
    </details>
  `}function Qp({summary:e,seat:t,moments:o}){let{match:n,game:s,options:a,players:l}=e,c={game:s,pack:P[s].pack(a),names:W(l)};return i`
    <h3>${r(o.length?"coach.moments":"coach.flawless")}</h3>
    ${o.map(({deal:m,frame:u,...p})=>i`
        <${Er} ...${p} title=${r("deal",{n:m+1})} setting=${c}>
          <a class="button" href=${w(`/m/${n}?deal=${m+1}&seat=${t}&move=${u}`)}>
            ${r("coach.see")}
          </a>
          <${En}
            path=${We({match:n,deal:m})}
            seat=${t}
            frame=${u}
            better=${p.better}
          />
        <//>
      `)}
  `}var Zp=1500,tf=150,ef=3;function Cr(e){let t=We({...e,match:e.summary.match}),o=v(`${t}?seat=${e.seat}`);return o.data?i`
    <${of} ...${e} path=${t} frames=${o.data.frames} />
  `:i`
      <${S} title=${r("review")}><${_} ...${o} /><//>
    `}function of({summary:e,deal:t,seat:o,room:n,path:s,frames:a}){let l=a.length-1,{position:c,running:m,show:u,step:p,toggle:f}=nf(l),d=(et,re,Dr=0)=>`/m/${e.match}?deal=${et+1}&${n?`room=${n}`:`seat=${re}`}`+(Dr?`&move=${Dr}`:""),$=n?`/r/${n}`:`/m/${e.match}`;k(()=>{let re=setTimeout(()=>G(d(t,o,c),{replace:!0}),tf);return()=>clearTimeout(re)},[c]);let[g,b]=h(L("room")?"coach":""),[C,U]=h(o===e.seat),j=v(C?`${s}/review?seat=${o}`:null,et=>nt("GET",et)),Ot=[...j.data?.notes??[]].sort((et,re)=>re.cost-et.cost).slice(0,ef);sf(p),jo(r("review"));let{game:jt,options:kt,players:Nt}=e,{view:no,events:z,hands:vt}=a[c],It=Ot.find(et=>et.frame===c),ke={game:jt,options:kt,view:no,events:z,seat:o,seats:Nt,turn:c,stars:[],play(){},pack:P[jt].pack(kt),names:W(Nt),legal:It?[It.better]:[],advice:It?{move:It.better,reason:It.reason}:null},cc=z.map(et=>P[jt].tell(et,ke)).filter(Boolean).join(" "),mc=It?i`
        <${Nl}
          note=${It}
          made=${a[c+1].move}
          setting=${ke}
          onOpen=${()=>b("coach")}
        />
      `:i`
        <p aria-live="polite">${cc||r("review.start")}</p>
      `,uc=i`
    <${M}
      name="back"
      label=${r("previous")}
      aria-disabled=${!c}
      onClick=${()=>p(-1)}
    />
    <${M}
      name=${m?"pause":"play"}
      label=${r("review.run")}
      aria-pressed=${m}
      onClick=${f}
    />
    <${M}
      name="next"
      label=${r("next")}
      onClick=${()=>c<l?p(1):b("sheet")}
    />
  `,pc=i`
    <a class="icon-button" href=${w($)} aria-label=${r("close")}>
      <${J} name="close" />
    </a>
    <h1>${r("deal",{n:t+1})}</h1>
    <div class="timeline">
      <input
        type="range"
        min="0"
        max=${l}
        value=${c}
        aria-label=${r("review.move")}
        aria-valuetext=${c<l?r("review.position",{n:c+1,of:l}):r("review.end")}
        onInput=${et=>u(et.currentTarget.valueAsNumber)}
      />
      ${Ot.map(et=>i`
          <i style=${{"--at":et.frame/l}} />
        `)}
    </div>
    <${M}
      name="hint"
      label=${r("coach")}
      onClick=${()=>(U(!0),b("coach"))}
    >
      ${Ot.length>0&&i`
          <span class="unread" aria-hidden="true">${Ot.length}</span>
        `}
    <//>
  `,bs=()=>b(""),fc=t+1<(e.points?.length??0);return i`
    <${Nn} stage=${{...ke,replay:{hands:vt,prompt:mc,action:uc}}} bar=${pc}>
      ${g==="coach"&&i`
          <${x}
            title=${r("coach")}
            onClose=${bs}
            footer=${n&&i`
                <a class="button" href=${w($)}>${r("coach.to_table")}</a>
              `}
          >
            ${!n&&i`
                <${F}
                  label=${r("review.seat")}
                  value=${o}
                  choices=${ke.names.map((et,re)=>({value:re,label:et}))}
                  onChange=${et=>G(d(t,et,c),{replace:!0})}
                />
              `}
            <${Fl}
              review=${j}
              notes=${It?[It,...Ot.filter(et=>et!==It)]:Ot}
              frames=${a}
              setting=${ke}
              path=${s}
              seat=${o}
              onPick=${et=>(u(et),bs())}
            />
          <//>
        `}
      ${g==="sheet"&&i`
          <${x}
            title=${r("deal",{n:t+1})}
            kind="scores"
            onClose=${bs}
            footer=${i`
              <a class="button primary" href=${w(fc?d(t+1,o):$)}>
                ${r("continue")}
              </a>
            `}
          >
            <${oe} stage=${ke} sheet=${no.sheet} />
          <//>
        `}
    <//>
  `}function nf(e){let t=l=>Math.max(0,Math.min(e,l)),[{position:o,running:n},s]=h({position:t(Math.trunc(Number(L("move")))||0),running:!1});return N(()=>s(l=>({position:t(l.position+1),running:l.position+1<e})),n?Zp:null),{position:o,running:n,show:l=>s({position:t(l),running:!1}),step:l=>s(c=>({position:t(c.position+l),running:!1})),toggle:()=>s({position:o===e?0:o,running:!n})}}function sf(e){k(()=>{let t=o=>{let n={ArrowLeft:-1,ArrowRight:1}[o.key];n&&!o.target.closest("input, dialog")&&e(n)};return addEventListener("keydown",t),()=>removeEventListener("keydown",t)},[])}function rf({id:e}){let t=L("deal")&&L("room"),o=v(t?`/rooms/${encodeURIComponent(t)}`:null),n=o.data;return!t||(n?n.match!==e:X(o.error,"unknown_room"))?i`
      <${lf} id=${e} />
    `:n?i`
    <${af} id=${e} room=${n} />
  `:i`
      <${S} title=${r("review")}><${_} ...${o} /><//>
    `}function af({id:e,room:t}){let o=Math.max(1,Math.trunc(Number(L("deal")))||1)-1,n=t.seat??0,s=t.seats.map(l=>({...l,away:!1})),a={match:e,game:t.game,options:t.options,players:s,seat:n};return i`
    <${Cr} key=${o} summary=${a} deal=${o} seat=${n} room=${t.code} />
  `}function lf({id:e}){let t=v(`/matches/${e}/summary`),o=t.data;if(!o)return i`
      <${S} title=${r("review")}><${_} ...${t} /><//>
    `;let n=Number(L("deal"))-1;if(!(n in o.points))return i`
      <${cf} summary=${o} />
    `;let s=Number(L("seat")??NaN),a=s in o.players?s:o.seat??0;return i`
    <${Cr} key="${n} ${a}" summary=${o} deal=${n} seat=${a} />
  `}function cf({summary:e}){let{match:t,game:o,options:n,players:s,sealed_until:a}=e,{data:l,error:c,reload:m}=v(a?null:`/matches/${t}`),u=Nr(()=>l?.deals.every($=>`${ur($,P[o],n,s.length)}`==`${$.deck}`)??null,[l]),p=L("room"),f=typeof e.seat=="number",d=!a&&i`
      <${Hl} summary=${e} />
    `;return i`
    <${S} title=${Q(e)} kind="narrow">
      <p class="lead">${it(e.finished)}</p>
      ${p&&i`
          <a class="button" href=${w(`/r/${encodeURIComponent(p)}`)}>${r("coach.to_table")}</a>
        `}
      ${f&&d}
      <section class="panel">
        <h2>${ee(s,e.seat)}</h2>
        <${bn} players=${s} totals=${e.totals} you=${e.seat} />
        ${n.teams&&i`
            <p class="aside centred">${Ye(e,W(s))}</p>
          `}
        ${!!e.taken_back&&i`
            <p class="aside centred">${r("take_back.count",{n:e.taken_back??0})}</p>
          `}
        <${Wn} summary=${e} />
        <${_n} verdict=${u} />
        ${!!c&&i`
            <p class="aside centred" role="status">${r("proof.missing")}</p>
            <button class="button" onClick=${m}>${r("retry")}</button>
          `}
      </section>
      ${a?i`
              <p class="panel">
                ${e.daily?r("review.sealed",{time:it(a)}):r("tournament.sealed")}
              </p>
            `:i`
              ${!f&&d}
              <section class="panel">
                <h2>${r("review")}</h2>
                <ul class="rows">
                  ${e.points.map(($,g)=>i`
                      <li>
                        <a href=${w(`/m/${t}?deal=${g+1}`)}>
                          <span class="who">
                            ${r("deal",{n:g+1})}
                            <small>${wn(s,$.map(Ht))}</small>
                          </span>
                          <${J} name="next" />
                        </a>
                      </li>
                    `)}
                </ul>
                <${Ae} text=${xe(`/m/${t}`)} label=${r("copy.link")} />
                <a
                  class="button"
                  href=${w(`/api/v1/matches/${t}`)}
                  download="sobremesa-${o}-${t}.json"
                >
                  <${J} name="download" />
                  ${r("review.download")}
                </a>
              </section>
            `}
    <//>
  `}function ql(){let e=v("/me/blocks",n=>ot("GET",n)),t=e.data?.blocks??[],o=y(async n=>{await ot("DELETE",`/me/blocks/${n}`),e.reload()});return e.error?i`
      <${_} ...${e} />
    `:t.length>0&&i`
      <section class="panel">
        <h2>${r("block.list")}</h2>
        <ul class="rows with-actions">
          ${t.map(n=>i`
              <li key=${n.block}>
                <bdi translate=${!1} class="who">${Y(n)}</bdi>
                <button class="button" onClick=${()=>o(n.block)}>${r("unblock")}</button>
              </li>
            `)}
        </ul>
      </section>
    `}function zl({recoverable:e}){let t=v("/me/devices",c=>ot("GET",c)),[o,n]=h(!1),s=t.data?.devices??[],a=y(async({device:c,current:m})=>{let{token:u}=E.value;await ot("DELETE",`/me/devices/${c}`),T(r("devices.signed_out")),m?Te(u):t.reload()}),l=s.length===1&&!e;return i`
    <section class="panel">
      <h2>${r("devices")}</h2>
      ${!t.data&&i`
          <${_} ...${t} />
        `}
      <ul class="rows with-actions">
        ${s.map(c=>i`
            <li key=${c.device}>
              <span class="who">
                ${c.label||r("devices.unknown")}
                <small>
                  ${c.current?r("devices.this"):r("devices.seen",{day:Wt(c.seen)})}
                </small>
                <small>
                  ${c.added&&r("devices.added",{time:it(c.added)})}
                </small>
              </span>
              <${B}
                label=${r("devices.sign_out")}
                warning=${r(l?"devices.sign_out.last":"devices.sign_out.warning")}
                onConfirm=${()=>a(c)}
              />
            </li>
          `)}
      </ul>
      <button class="button" onClick=${()=>n(!0)}>${r("carry")}</button>
      ${o&&i`
          <${x} title=${r("carry")} onClose=${()=>(n(!1),t.reload())}>
            <${On} />
          <//>
        `}
    </section>
  `}function Gl(){let e=Lt("/me/matches?limit=8","matches",st);return i`
    <section class="panel">
      <h2>${r("me.history")}</h2>
      ${e.data===void 0?i`
              <${_} ...${e} />
            `:!e.rows.length&&i`
              <p class="aside">${r("me.none")}</p>
            `}
      <ul class="rows">
        ${e.rows.map(uf)}
      </ul>
      <${Mt} more=${e.more} />
    </section>
  `}function mf(e,t){if(t)return r(`against.${t}`);let o=Ft.filter(s=>e.some(({bot:a})=>a===s)),n=H(o.map(s=>r(`level.${s}`)));return n&&r("labelled",{label:r("level"),text:n})}var uf=({match:e,game:t,options:o,players:n,totals:s,seat:a,outcome:l,finished:c,daily:m,against:u,accuracy:p})=>i`
  <li key=${e}>
    <a href=${w(`/m/${e}`)}>
      <span class="who">
        ${Q({game:t,options:o})}
        <small>${wn(n,s.map(I))}</small>
        <small>${mf(n,u)}</small>
        <small>
          ${p!=null&&r("labelled",{label:r("coach.accuracy"),text:ve(p)})}
        </small>
        <small>
          ${a!==null&&l===n[a].outcome&&n[a].played_on_by?.bot&&r("played_on_by.bot.you")}
        </small>
        <small>${it(c)}${m&&` · ${r("daily")}`}</small>
        <${Rs} change=${a===null?null:n[a].rating_change} />
      </span>
      <${Us} outcome=${l} />
    </a>
  </li>
`;function Kl({exists:e,onMade:t}){let[o,n]=h(""),[s,a]=h(!1),l=lt(null);k(()=>{ct.value.hash==="#recovery"&&l.current?.scrollIntoView({block:"center"})},[ct.value]);async function c(d){try{await ot("PUT","/me/recovery",{code:d})}catch($){return X($,"not_found")?(n(""),T(r("recovery.cancelled"))):a(!0)}a(!1),t()}let m=y(async()=>{let d=(await ot("POST","/me/recovery/next")).code;n(d),await c(d)}),u=i`
    <p class="secret recovery-code" role="status" translate=${!1}>${o}</p>
    <p>${r("recovery.keep")}</p>
    ${s&&i`
        <p class="down" role="alert">${r("recovery.unconfirmed")}</p>
        <button class="button" onClick=${()=>c(o)}>${r("retry")}</button>
      `}
    <${Ae} text=${o} label=${r("recovery.copy")} />
  `,p=i`
    <p class="aside">${r("recovery.exists")}</p>
    <${B}
      label=${r("recovery.replace")}
      warning=${r("recovery.replace.warning")}
      onConfirm=${m}
    />
  `,f=i`
    <p class="aside">${r("recovery.why")}</p>
    <button class="button" onClick=${m}>${r("recovery.create")}</button>
  `;return i`
    <section class="panel" ref=${l}>
      <h2>${r("recovery")}</h2>
      ${o?u:e?p:f}
    </section>
  `}function ds({provisional:e}){if(!e)return null;let{matches_needed:t,opponents_needed:o}=e,n=[...t?[r("rating.matches_needed",{n:t})]:[],...o?[r("rating.opponents_needed",{n:o})]:[]];return i`
    <p class="aside">${r("rating.needs",{needs:H(n)})}</p>
  `}var Br=5,jl=.04;function Wl({matches:e}){let[t,o]=h(e.length-1),n={matches:e,picked:t,onPick:o};return i`
    <figure class="accuracy">
      <figcaption>${r("accuracy.title")}</figcaption>
      ${e.length>1&&i`
          <${pf} ...${n} />
        `}
      <${ff} ...${n} />
    </figure>
  `}function pf({matches:e,picked:t,onPick:o}){let n=e.length-1,s=e.map(f=>f.accuracy),a=Math.min(Br-1,Math.floor(Br*Math.min(...s)))/Br,l=[1,(1+a)/2,a],c=f=>jl+(1-2*jl)*f/n,m=f=>`${100*c(f)}%`,u=f=>`${100*(1-f)/(1-a)}%`;function p({currentTarget:f,clientX:d}){let{left:$,width:g}=f.getBoundingClientRect(),b=e.map((C,U)=>Math.abs($+g*c(U)-d));o(b.indexOf(Math.min(...b)))}return i`
    <div class="plot">
      <div class="scale" aria-hidden="true">
        ${l.map(f=>i`
            <span>${ve(f)}</span>
          `)}
      </div>
      <svg
        role="img"
        aria-label=${r("accuracy.described",{figures:H(s.map(ve))})}
        onClick=${p}
      >
        ${l.map(f=>i`
            <line class="rule" x2="100%" y1=${u(f)} y2=${u(f)} />
          `)}
        ${s.slice(1).map((f,d)=>i`
            <line x1=${m(d)} y1=${u(s[d])} x2=${m(d+1)} y2=${u(f)} />
          `)}
        ${s.map((f,d)=>i`
            <circle cx=${m(d)} cy=${u(f)} r="3" />
          `)}
        <circle class="picked" cx=${m(t)} cy=${u(s[t])} r="7" />
      </svg>
    </div>
  `}function ff({matches:e,picked:t,onPick:o}){let{match:n,accuracy:s,finished:a,against:l}=e[t],c=(m,u,p)=>e.length>1&&i`
      <${M}
        name=${m}
        label=${u}
        aria-disabled=${!e[p]}
        onClick=${()=>e[p]&&o(p)}
      />
    `;return i`
    <div class="stepper">
      ${c("back",r("accuracy.earlier"),t-1)}
      <a href=${w(`/m/${n}`)} aria-live="polite">
        <b>${ve(s)}</b>
        <small>${it(a)}</small>
        <small>${l&&r(`against.${l}`)}</small>
      </a>
      ${c("next",r("accuracy.later"),t+1)}
    </div>
  `}function Vl({me:e}){let t=Object.keys(e.games),o=v(t.length?"/me/progress":null,st);return i`
    ${t.map(n=>i`
        <${df} key=${n} me=${e} game=${n} ...${o.data?.games[n]} />
      `)}
    ${!!o.error&&i`
        <${_} ...${o} />
      `}
  `}function df({me:e,game:t,records:o=[],reviewed:n=[]}){let{played:s,won:a,best_solo:l,rating:c}=e.games[t],m=e.provisional?.[t],u=[[r("me.played"),s],[r("me.won"),a],[r("me.best"),l],[r(m?"rating.provisional":"rating"),c]];return i`
    <section class="panel">
      <h2>${q(t).title}</h2>
      <dl class="statistics">
        ${u.map(([p,f])=>f!==null&&i`
              <div>
                <dt>${p}</dt>
                <dd>${I(f)}</dd>
              </div>
            `)}
      </dl>
      <${ds} provisional=${e.unlisted||pt.privateOnly?void 0:m} />
      ${o.length>0&&i`
          <${$f} records=${o} />
        `}
      ${n.length>0&&i`
          <${Wl} matches=${n} />
        `}
    </section>
  `}function $f({records:e}){let t=["won","drawn","lost"].filter(o=>o!=="drawn"||e.some(n=>n.drawn));return i`
    <table class="figures standings records">
      <thead>
        <tr>
          <th scope="col">${r("record.against")}</th>
          ${t.map(o=>i`
              <th scope="col">${r(`record.${o}`)}</th>
            `)}
        </tr>
      </thead>
      <tbody>
        ${e.map(o=>i`
            <tr>
              <th scope="row">${r(`level.${o.level}`)}</th>
              ${t.map(n=>i`
                  <td>${o[n]}</td>
                `)}
            </tr>
          `)}
      </tbody>
    </table>
  `}function hf(){let{token:e}=E.value,t=v(e||null,()=>Mo());if(io.value==="banned")return i`
      <${gf} />
    `;let o=i`
    <a class="button quiet" href=${w("/recover")}>${r("recover.link")}</a>
  `;return i`
    <${S} title=${r("me.title")} kind="narrow">
      ${!e&&o}
      <section class="panel">
        ${io.value==="name_removed"&&i`
            <p class="down">${r("name_removed")}</p>
          `}
        <${yf} />
        <${wf} saved=${t.data?.face??""} />
      </section>
      ${t.data?i`
              <${bf} key=${e} me=${t.data} />
            `:e&&i`
              <${_} ...${t} />
            `}
      ${e&&o}
    <//>
  `}function gf(){let e=y(async()=>{await ot("DELETE","/me"),E.value={...E.value,name:""},T(r("me.erased"))});return i`
    <${S} title=${r("me.title")} kind="narrow">
      <p class="panel centred" role="alert">${r("error.banned")}</p>
      <${B} label=${r("me.erase")} warning=${r("me.erase.banned")} onConfirm=${e} />
    <//>
  `}function yf(){let[e,t]=h(null),o=e??E.value.name,n=y(async()=>{await(E.value.token?Mo({name:o}):No(o)),t(null),T(r("me.saved"))});return i`
    <form class="inline" onSubmit=${K(n)}>
      <${ht} value=${o} onInput=${t} />
      <button class="button">${r("save")}</button>
    </form>
  `}function wf({saved:e}){let[t,o]=h(null),n=lt(Promise.resolve()),s=!!E.value.token;k(()=>{s||o(null)},[s]);function a(l){o(l),n.current=n.current.then(()=>Do()).then(()=>Mo({face:l})).catch(c=>(o(null),At(c)))}return i`
    <${Go} value=${t??e} onChange=${a} />
  `}function bf({me:e}){let[t,o]=h(!!e.has_recovery_code),n=y(async()=>{let{token:s}=E.value;await ot("DELETE","/me"),Te(s),T(r("me.erased")),G("/")});return i`
    <${Vl} me=${e} />
    <${Gl} />
    <${Kl} exists=${t} onMade=${()=>o(!0)} />
    <${ia} />
    <${zl} recoverable=${t} />
    <${ql} />
    <${B} label=${r("me.erase")} warning=${r("me.erase.warning")} onConfirm=${n} />
  `}var kf=4e3,xf=2e3,$s=class{socket=R(null);refusal=R(null);botsOfferedAt=0;#t;#e="";#n=0;#o=!1;constructor(t){this.#t=t}join(){return this.#s(),()=>this.#m()}async playBots(){await this.socket.peek()?.send({type:"start"}).catch(t=>{if(t.code!=="wrong_phase")throw t})}async#s(){try{let{code:t}=await nt("POST","/quick-match",{game:this.#t});(t!==this.#e||this.socket.peek()?.ended.peek())&&await this.#a(t),this.refusal.value=null}catch(t){if(!(t instanceof yt))throw t;let o=di(t);if((!o||!this.#e)&&(this.refusal.value=t),!o)return}this.#r(kf)}#r(t){clearTimeout(this.#n),this.#o||(this.#n=setTimeout(()=>this.#s(),t))}async#a(t){let o=this.#e?await Ee(`/rooms/${this.#e}`).catch(()=>null):null;if(o?.phase==="playing"&&o.seat!==null&&this.#l(),this.#o)return;this.socket.peek()?.close();let n=new Ze(t,E.peek().token);n.state.subscribe(s=>s&&this.#i(s)),n.open(),this.#e=t,this.socket.value=n}#i({room:t,seat:o,clock_ms:n,watching:s}){if(s==="still_looking")return this.socket.peek()?.close(),this.#r(0);this.botsOfferedAt=performance.now()+(n??0),t.phase==="playing"&&o!==null&&this.#l()}#l(){this.#u()&&(this.socket.peek()?.close(),he(r("quick.found"),q(this.#t).title),co.set(this.#e,[]),G(`/r/${this.#e}`,{replace:!0}))}#m(){let t=this.socket.peek();if(!this.#u()||!t)return;let o=()=>t.close();t.send({type:"leave"}).then(o,o),setTimeout(o,xf)}#u(){clearTimeout(this.#n);let t=!this.#o;return this.#o=!0,t}};var vf=500;function Sf(){let e=q(L("game")),[t,o]=h(!history.state?.searched);k(()=>history.replaceState({...history.state,searched:!0},""),[e.id]);let n=y(async()=>{await Et(),o(!0)});return pt.privateOnly?i`
      <${Tr} />
    `:t&&E.value.name?i`
      <${_f} key=${e.id} game=${e} />
    `:i`
    <${S} title=${r("quick")} kind="narrow">
      <p class="lead">${e.title}</p>
      <form class="panel" onSubmit=${K(n)}>
        <${ht} ...${St()} />
        <button class="button primary">${r("quick.find")}</button>
      </form>
    <//>
  `}function _f({game:e}){let[t]=h(()=>new $s(e.id));k(()=>t.join(),[]);let o=()=>!t.refusal.peek()&&!t.socket.peek()?.blocked.peek();k(()=>_e(o),[]),Cn();let[n,s]=[t.socket.value,t.refusal.value],a=n?.state.value?.room;return n?.blocked.value?i`
      <${Zo} socket=${n} />
    `:i`
    <${S} title=${r("quick")} kind="narrow">
      <p class="lead">
        ${[e.title,a&&zt(a.options,a.game)].filter(Boolean).join(" · ")}
      </p>
      ${a&&!s?i`
              <${Tf} queue=${t} room=${a} />
            `:i`
              <${_} error=${s} />
            `}
    <//>
    ${n&&i`
        <${Qo} socket=${n} />
      `}
  `}function Tf({queue:e,room:t}){let[o,n]=h(performance.now());N(()=>n(performance.now()),vf);let s=y(()=>e.playBots()),a=Math.ceil((e.botsOfferedAt-o)/1e3),l=t.seats.map(m=>m?.away?null:m),c=l.filter(Boolean).length;return i`
    <section class="panel centred">
      <div class="searching roomy" aria-hidden="true">
        ${l.map((m,u)=>m?i`
                <${ao} who=${m} seat=${u} />
              `:i`
                <span class="avatar vacant" />
              `)}
      </div>
      <h2>${r("quick.looking")}</h2>
      <p role="status">${r("quick.waiting",{n:c,of:t.seats.length})}</p>
      ${a>0?i`
              <p class="aside">${r("quick.bots_in",{n:a})}</p>
            `:i`
              <button class="button primary" onClick=${s}>${r("quick.bots")}</button>
              <p class="aside">${r("quick.unrated")}</p>
            `}
      <a class="button" href=${w("/lobby")}>${r("quick.leave")}</a>
      <${Bn} />
    </section>
  `}function Ef(){let e=q(L("game")),t=v("/me",st).data,o=t?.unlisted?void 0:t?.provisional?.[e.id];return pt.privateOnly?i`
      <${S} title=${r("ratings")} kind="narrow">
        <p class="panel centred">${r("board.off")}</p>
      <//>
    `:i`
    <${S} title=${r("ratings")} kind="narrow">
      <${Zt} among=${$t} game=${e} />
      ${o&&i`
          <section class="panel">
            <h2>${r("rating.yours",{rating:o.rating})}</h2>
            <${ds} provisional=${o} />
          </section>
        `}
      <section class="panel">
        ${t?.unlisted&&i`
            <p>${r("board.unlisted")}</p>
          `}
        <${fs} path="/ratings?game=${e.id}" unit=${r("rating")} />
      </section>
      <p class="aside">${r("ratings.how")}</p>
    <//>
  `}function Of(){let[e,t]=h(""),[o,n]=h(null),s=y(async()=>{n(null);try{await Po("/recoveries",{code:e})}catch(l){return n(l)}T(r("recover.done",{name:E.value.name||r("guest")}));let a=L("room");G(a?`/r/${encodeURIComponent(a)}`:"/",{replace:!0})});return i`
    <${S} title=${r("recover")} kind="narrow">
      <form class="panel" onSubmit=${K(s)}>
        <p class="roomy">${r("recover.how")}</p>
        <${at}
          label=${r("recovery")}
          class="secret"
          value=${e}
          onInput=${t}
          required
          maxlength="100"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck=${!1}
        />
        ${o&&i`
            <p class="down" role="alert">
              ${X(o,"unauthorized")?r("recover.wrong"):Vt(o)}
            </p>
          `}
        <${Ws} />
        <button class="button primary">${r("continue")}</button>
      </form>
      <p class="aside centred">${r("recover.no_code")}</p>
    <//>
  `}function Af({id:e}){let t=$t.find(o=>o.id===e);return t?i`
        <${Bf} game=${t} />
      `:i`
        <${wi} />
      `}function Cf({game:e,preset:t}){let o=y(()=>mo(e,"easy",t)),n=Q({game:e.id,options:t.options});return n===e.title?null:i`
    <button class="button" onClick=${o}>${r("play.variant",{game:n})}</button>
  `}function Bf({game:e}){let t=y(()=>mo(e,"easy"));return i`
    <${S} title=${e.title} kind="narrow">
      <section class="panel">
        <h2>${r("how_to_play")}</h2>
        <${ea} game=${e.id} />
        <${Ve} game=${e.id} />
        <button class="button primary" onClick=${t}>${r("play.easy")}</button>
        ${e.presets.map(o=>i`
            <${Cf} game=${e} preset=${o} />
          `)}
      </section>
    <//>
  `}var Ir=new WeakMap;function _t(e,t){if(t===null)return r("tournament.bot");if(!Ir.has(e)){let o=W(e.people);Ir.set(e,new Map(e.people.map((n,s)=>[n.person,o[s]])))}return Ir.get(e)?.get(t)??r("someone")}var Bt=(e,t)=>H(t.map(o=>_t(e,o))),Kt=({people:e,person:t})=>e.find(o=>o.person===t),Dt=({people:e})=>e.filter(({status:t})=>t==="entered"),oo=(e,{person:t,entry:o})=>Dt(e).filter(n=>n.entry===o&&n.person!==t).map(n=>n.person),be=(e,t)=>[...new Set(e.sides)].map(o=>{let n=t.people.filter((a,l)=>e.sides[l]===o),s=n.some(Boolean)||n.length===1?Bt(e,n):"";return{seat:e.sides.indexOf(o),people:n,names:s||r("tournament.bots")}}),hs=({rounds:e,person:t,room:o})=>o?1+(e.at(-1)??[]).findIndex(n=>!n.over&&n.people.includes(t??"")):0,gs=({phase:e,round:t,planned_rounds:o})=>e!=="finished"&&t<o;var Uo=(e,t)=>e.toLocaleString(gt(),{maximumFractionDigits:1,...t}).replace("-","−"),Ur=e=>Uo(e/100,{style:"percent"});function ys({tournament:e,plain:t}){let{by_percentage:o,person:n}=e,s=({wins:a,opponents:l,difference:c})=>[o&&r("tournament.by.wins",{figure:Uo(a)}),r("tournament.by.opponents",{figure:Uo(l)}),r("tournament.by.difference",{figure:Uo(c,{signDisplay:"exceptZero"})})].filter(Boolean).flatMap((m,u,p)=>[i`
          <span>${m}${u+1<p.length&&" ·"}</span>
        `," "]);return i`
    <section class="panel">
      <h2>
        ${r(e.phase==="finished"?"tournament.standings.final":"tournament.standings")}
      </h2>
      <ol class="tournament-standings">
        ${e.standings.map(a=>i`
            <li class=${V({you:!t&&n&&a.people.includes(n)})}>
              <span class="rank">${a.rank}</span>
              <span class="who">
                ${Bt(e,a.people)}
                <small>${s(a)}</small>
              </span>
              <b>${o?Ur(a.score):Uo(a.score)}</b>
            </li>
          `)}
      </ol>
      <p class="aside">${r(o?"tournament.order.duplicate":"tournament.order")}</p>
      ${e.duplicate&&!o&&i`
          <p class="aside">${r("tournament.one_table")}</p>
        `}
    </section>
  `}function Yl({tournament:e}){if(!e.rulings.length)return null;function t({kind:o,by:n,round:s,table:a,person:l}){let c=[s&&r("tournament.round",{n:s}),a&&r("tournament.table",{n:a})],m={by:_t(e,n),name:_t(e,l)};return i`
      <li>
        ${r(`tournament.ruled.${o}`,m)}
        <small>${c.filter(Boolean).join(" · ")}</small>
      </li>
    `}return i`
    <details class="panel">
      <summary>${r("tournament.rulings",{n:e.rulings.length})}</summary>
      <ol class="stack">
        ${e.rulings.map(t).reverse()}
      </ol>
    </details>
  `}function Xl({tournament:e}){let{code:t,person:o,sides:n}=e,s=Number(L("round")),a=e.rounds[s-1]??[],[l,c]=h(0),m=Math.max(0,...a.map(({points:$})=>$?.length??0)),u=Array.from({length:m},($,g)=>({value:g,label:r("tournament.deal",{n:g+1})})),p=Math.max(0,...a.map(({people:$})=>o?$.indexOf(o):0)),f=a.some(({people:$})=>o&&$.includes(o)),d=($,g)=>$.points?.[l]&&i`
      <li class=${V({you:o&&$.people.includes(o)})}>
        <header>
          <h3>${r("tournament.table",{n:g+1})}</h3>
          <a href=${w(`/m/${$.match}?deal=${l+1}&seat=${p}`)}>
            ${r("tournament.step")}
          </a>
        </header>
        ${be(e,$).map(b=>{let C=$.percentages?.[l][b.seat],U=f&&n[b.seat]===n[p];return i`
            <p>
              <span class="who">
                ${b.names}
                ${U&&i`
                    <small>${r("tournament.your_cards")}</small>
                  `}
              </span>
              ${typeof C=="number"&&i`
                  <small>${Ur(C)}</small>
                `}
              <b>${I($.points?.[l][b.seat]??0)}</b>
            </p>
          `})}
      </li>
    `;return i`
    <${S} title=${r("tournament.compare")} kind="narrow tournament">
      <p class="lead"><bdi>${e.name}</bdi></p>
      <section class="panel">
        ${m?i`
                <${F}
                  label=${r("tournament.round",{n:s})}
                  value=${l}
                  choices=${u}
                  onChange=${c}
                />
                <ol class="round-tables">
                  ${a.map(d)}
                </ol>
              `:i`
                <p>${r("error.sealed")}</p>
              `}
      </section>
      <a class="button" href=${w(`/t/${t}`)}>${r("tournament.back")}</a>
    <//>
  `}function Jl(e){let{tournament:t}=e,[o,n]=h(""),s=Kt(t)?.organiser,a=s?t.people.filter(({status:c})=>c!=="out"):Dt(t),l=a.find(({person:c})=>c===o);return a.length?i`
    <details class="panel" open=${!t.round}>
      <summary>${r("tournament.entered",{n:Dt(t).length})}</summary>
      <ul class="rows entrants">
        ${a.map(c=>i`
            <li key=${c.person}>
              <span class="who">
                <bdi>${_t(t,c.person)}</bdi>
                <small>${If(t,c)}</small>
              </span>
              ${s&&i`
                  <${M}
                    name="menu"
                    label=${r("tournament.manage",{name:_t(t,c.person)})}
                    onClick=${()=>n(c.person)}
                  />
                `}
            </li>
          `)}
      </ul>
    </details>
    ${l&&i`
        <${Uf} ...${e} entrant=${l} onClose=${()=>n("")} />
      `}
  `:null}function If(e,t){let o=oo(e,t);return[t.organiser&&r("tournament.organiser"),t.status==="waiting"&&r("tournament.waiting"),t.status==="removed"&&r("tournament.removed"),o.length>0&&r("tournament.with",{names:Bt(e,o)})].filter(Boolean).join(" · ")}function Uf({tournament:e,ask:t,entrant:o,onClose:n}){let{person:s,status:a,organiser:l}=o,c=y(async(...$)=>{await t(...$)&&n()}),[m=null]=oo(e,o),u=Dt(e).filter($=>$.person!==s).map($=>({value:$.person,label:_t(e,$.person)}));function p($){let g=Dt(e).find(C=>C.person===$),b=g?oo(e,g).slice(0,e.entry_size-2):[];c("POST","/partners",{people:$?[$,...b,s]:[s]})}let f=($,g,b)=>i`
    <button class="button" onClick=${()=>c(g,`${b}/${s}`)}>${$}</button>
  `,d=_t(e,s);return i`
    <${x} title=${d} onClose=${n}>
      ${a==="entered"&&e.entry_size>1&&e.phase!=="playing"&&i`
          <${F}
            label=${r("tournament.partner")}
            value=${m}
            choices=${[{value:null,label:r("tournament.partner.any")},...u]}
            onChange=${p}
          />
        `}
      ${a!=="entered"&&f(r("tournament.admit",{name:d}),"PUT","/entries")}
      ${l&&i`
          <p>${r("tournament.organiser")}</p>
        `}
      ${!l&&a==="entered"&&f(r("tournament.share"),"PUT","/organisers")}
      ${!l&&a!=="removed"&&f(r("tournament.remove"),"DELETE","/entries")}
    <//>
  `}var Rf=5;function Ql(e){let[t,o]=h(null),[n,s]=h(null),a=lt({version:0,token:""}),l=`/tournaments/${e}`;async function c(){let{token:f}=E.peek(),d=a.current.token===f?a.current.version:0;try{let $=await Ee(`${l}?seen=${d}`);if(s(null),!$||f!==E.peek().token||$.version<a.current.version)return;a.current={version:$.version,token:f},o($)}catch($){s($)}}async function m(f,d,$){try{return await nt(f,l+d,$),!0}catch(g){let b=g instanceof yt?`tournament.error.${g.code}`:"";if(!ut(b))throw g;return T(r(b)),!1}finally{await c()}}let u=n instanceof yt&&n.code==="not_found";k(()=>{c()},[E.value.token]),Yt(c);let p=1e3*(t?.poll_seconds??Rf);return N(()=>document.hidden||c(),u?null:p),{tournament:u?null:t,error:n,reload:c,ask:m}}var Lf=4;function tc(e){let{tournament:t,ask:o}=e,n=y(o),s=t.people.filter(({status:l})=>l==="waiting"),a={entry:Zl,between:Zl,playing:Mf,finished:Pf}[t.phase];return i`
    <section class="panel">
      ${gs(t)&&s.map(({person:l})=>i`
            <button
              key=${l}
              class="button"
              onClick=${()=>n("PUT",`/entries/${l}`)}
            >
              ${r("tournament.admit",{name:_t(t,l)})}
            </button>
          `)}
      <${a} ...${e} />
    </section>
  `}function Zl({tournament:e,ask:t}){let o=y(t),n=Dt(e).length,s=!e.round&&n<Lf;return i`
    <p class="centred" role="status">
      ${r("tournament.entered",{n})}
      ${s&&i`
          <small>${r("tournament.too_few")}</small>
        `}
    </p>
    <button
      class="button primary"
      aria-disabled=${s}
      onClick=${()=>s||o("POST","/rounds")}
    >
      ${r("tournament.start",{n:e.round+1})}
    </button>
    ${e.round>0&&i`
        <${B}
          label=${r("tournament.finish")}
          warning=${r("tournament.finish.warning")}
          onConfirm=${()=>o("POST","/finish")}
        />
      `}
  `}function Mf({tournament:e,ask:t}){let o=y(s=>t("POST",`/rounds/${e.round}/${s}`,{})),n=(e.rounds.at(-1)??[]).filter(s=>!s.over).length;return i`
    <p class="centred" role="status">${r("tournament.playing",{n})}</p>
    <div class="stack">
      <${B}
        label=${r("tournament.start_now")}
        warning=${r("tournament.start_now.warning")}
        onConfirm=${()=>o("start")}
      />
      <${B}
        label=${r("tournament.last_deal")}
        warning=${r("tournament.last_deal.warning")}
        onConfirm=${()=>o("last-deal")}
      />
    </div>
  `}function Pf({tournament:e}){let{name:t,game:o,seats:n,options:s,turn_seconds:a,partners:l,duplicate:c}=e,m={name:t,game:o,seats:n,options:s,turn_seconds:a,partners:l,duplicate:c},u=y(()=>yr({...m,rounds:e.planned_rounds}));return i`
    <button class="button primary" onClick=${u}>${r("tournament.again")}</button>
  `}function ec({tournament:e,ask:t,round:o,number:n,onClose:s}){let a=e.rounds[o-1][n-1],l=y(async(p,f,d)=>{await t(p,`/rounds/${o}/${f}`,d)&&s()}),c=(p,f,d)=>i`
    <button class="button" onClick=${()=>l("POST",f,d)}>${p}</button>
  `,m=e.duplicate&&e.phase==="playing"&&!!a.match&&!a.points,u=be(e,a).filter(({seat:p,people:f})=>f.some(Boolean)&&!a.forfeited?.includes(p));return i`
    <${x} title=${r("tournament.table",{n})} onClose=${s}>
      <p class="aside">${r("tournament.ruling.public")}</p>
      ${!a.over&&c(r("tournament.start_now"),"start",{table:n})}
      ${!a.over&&c(r("tournament.last_deal"),"last-deal",{table:n})}
      <details open=${a.over} hidden=${m}>
        <summary>${r("tournament.correct")}</summary>
        <${Df}
          tournament=${e}
          table=${a}
          onCorrect=${p=>l("PUT",`tables/${n}/result`,p)}
        />
      </details>
      <details>
        <summary>${r("tournament.forfeit")}</summary>
        <div class="stack">
          ${u.map(({seat:p,names:f})=>i`
              <${B}
                label=${r("tournament.forfeit.by",{names:f})}
                warning=${r("tournament.forfeit.warning")}
                onConfirm=${()=>l("POST",`tables/${n}/forfeit`,{seat:p})}
              />
            `)}
        </div>
      </details>
    <//>
  `}function Df({tournament:e,table:t,onCorrect:o}){let[n,s]=h(t.points?0:null),[a,l]=h({}),c=n===null?t.totals:t.points?.[n],m=f=>a[f]??`${c?.[f]??""}`,{sides:u}=e,p=u.map(f=>Number(m(u.indexOf(f))));return i`
    <form class="stack" onSubmit=${K(()=>o({totals:p,deal:n}))}>
      ${t.points&&i`
          <${F}
            bare
            label=${r("tournament.deals")}
            value=${n}
            choices=${t.points.map((f,d)=>({value:d,label:r("tournament.deal",{n:d+1})}))}
            onChange=${f=>(s(f),l({}))}
          />
        `}
      ${be(e,t).map(({seat:f,names:d})=>i`
          <${at}
            label=${d}
            type="number"
            required
            min="-100000"
            max="100000"
            value=${m(f)}
            onInput=${$=>l({...a,[f]:$})}
          />
        `)}
      <button class="button">${r("tournament.correct.save")}</button>
    </form>
  `}var Nf=3e3;function Rr({code:e,phase:t,round:o},n){let s=n&&t==="playing",{data:a,refresh:l}=v(s?`/tournaments/${e}/progress#${o}`:null);return N(()=>document.hidden||l(),s?Nf:null),a?.tables??[]}function Lr(e){let{tournament:t}=e,[o,n]=h({round:0,during:0}),[s,a]=h(0),l=o.during===t.round?o.round:t.round,c=t.rounds[l-1],m=!!Kt(t)?.organiser,u=Rr(t,m&&l===t.round),p=t.rounds.map((d,$)=>({value:$+1,label:r("tournament.round",{n:$+1})})),f=(d,$)=>i`
    ${d.room&&i`
        <a href=${w(`/r/${d.room}`)}>${r("watch")}</a>
      `}
    ${d.match&&(!t.duplicate||d.points)&&i`
        <a href=${w(`/m/${d.match}`)}>${r("review")}</a>
      `}
    ${m&&i`
        <${M}
          name="menu"
          label=${r("tournament.manage",{name:r("tournament.table",{n:$})})}
          onClick=${()=>a($)}
        />
      `}
  `;return i`
    <section class="panel">
      ${p.length>1?i`
              <${F}
                bare
                label=${r("tournament.rounds")}
                value=${l}
                choices=${p}
                onChange=${d=>n({round:d,during:t.round})}
              />
            `:i`
              <h2>${p[0].label}</h2>
            `}
      <${Mr} tournament=${t} round=${l} progress=${u} tools=${f} />
      ${c.some(d=>d.points)&&i`
          <a class="button" href=${w(`/t/${t.code}?round=${l}`)}>
            ${r("tournament.compare")}
          </a>
        `}
    </section>
    ${c[s-1]&&i`
        <${ec}
          ...${e}
          round=${l}
          number=${s}
          onClose=${()=>a(0)}
        />
      `}
  `}var Mr=({tournament:e,round:t,progress:o,tools:n})=>i`
  <ol class="round-tables">
    ${e.rounds[t-1].map((s,a)=>{let l=s.over?void 0:o.find(m=>m.table===a+1),c=n&&e.person&&s.people.includes(e.person);return i`
        <li class=${V({you:c})}>
          <header>
            <h3>
              ${r("tournament.table",{n:a+1})}
              <small>${Ff(s,l)}</small>
            </h3>
            ${n?.(s,a+1)}
          </header>
          ${be(e,s).map(({seat:m,names:u})=>i`
              <p>
                <span class="who">${u}</span>
                <b>
                  ${s.forfeited?.includes(m)?r("tournament.forfeited"):s.totals&&I(s.totals[m])}
                </b>
              </p>
            `)}
          ${l&&l.missing.length>0&&i`
              <p class="aside down">
                ${r("tournament.missing",{names:Bt(e,l.missing)})}
              </p>
            `}
        </li>
      `})}
  </ol>
`;function Ff(e,t){let o=t?.deal===null?r("tournament.not_started"):t?r("tournament.deal",{n:t.deal+1}):r("tournament.in_play");return[!e.over&&o,e.bye&&r("tournament.bye"),e.corrected&&r("tournament.corrected")].filter(Boolean).join(" · ")}function ws({tournament:e}){let{game:t,options:o,duplicate:n,round:s,planned_rounds:a,phase:l}=e,c=[Q(e),zt(n?{...o,target:null}:o,t),n&&r("tournament.duplicate"),l==="entry"&&r("tournament.planned",{n:a}),l==="finished"?r("tournament.over"):s&&r("tournament.round_of",{round:s,n:a})];return i`
    <p class="lead">${c.filter(Boolean).join(" · ")}</p>
  `}function oc({tournament:e}){let{game:t,options:o,sides:n,turn_seconds:s,duplicate:a}=e;return i`
    <details class="panel">
      <summary>${r("tournament.rules")}</summary>
      ${a&&i`
          <p>${r("tournament.duplicate.how")}</p>
        `}
      <${Xt}
        room=${{game:t,options:a?{...o,target:null}:o,seats:n,turn_seconds:s}}
      />
    </details>
  `}var Hf=8e3;function sc({tournament:e}){let{code:t,name:o,round:n}=e,s=v(`/tournaments/${t}/invite`).data,a=Rr(e,!0),l=Dt(e).map(({person:c})=>c);return i`
    <${S} title=${o} kind="projector ${n?"":"entering"}">
      <${ws} tournament=${e} />
      <div class="columns">
        <section class="panel centred">
          ${s&&i`
              <img src=${s.qr} alt=${r("qr")} />
              <p class="address">
                ${s.url.slice(0,-t.length)}
                <b>${t}</b>
              </p>
            `}
        </section>
        <${nc}>
          <section class="panel">
            <h2>
              ${n?r("tournament.round",{n}):r("tournament.entered",{n:l.length})}
            </h2>
            ${n?i`
                    <${Mr} tournament=${e} round=${n} progress=${a} />
                  `:i`
                    <p>${Bt(e,l)}</p>
                  `}
          </section>
        <//>
        ${n>0&&i`
            <${nc}><${ys} tournament=${e} plain /><//>
          `}
      </div>
    <//>
  `}function nc({children:e}){let t=lt(null);return N(()=>{if(!t.current)return;let{scrollTop:o,clientHeight:n,scrollHeight:s}=t.current,a=o+n>=s-1;t.current.scrollTo({top:a?0:o+.85*n})},Hf),i`
    <div class="turning" tabindex="0" ref=${t}>${e}</div>
  `}var qf=3,rc=new Set;function Pr(e){rc.has(e)||(rc.add(e),ct.peek().pathname!==`/r/${e}`&&Xo(e,[]))}var ic=()=>ct.value.pathname.startsWith("/t/")?null:ui();function zf(){let[e,t]=h(qf);async function o(){let n=ic()?.code;if(!(!n||document.hidden))try{let s=await st(`/tournaments/${n}/seat`);if((!s||s.phase==="finished")&&uo(n),!s||ct.peek().pathname.startsWith("/t/"))return;t(s.poll_seconds),s.room?Pr(s.room):s.called_off&&ct.peek().pathname===`/r/${s.called_off}`&&(G(`/t/${n}`,{replace:!0}),T(r("tournament.called_off")))}catch(s){X(s,"not_found")&&uo(n)}}return Yt(o),N(o,ic()?1e3*e:null),null}function lc(e){let{tournament:t,ask:o}=e,n=Kt(t),s=hs(t),a=y(()=>o("DELETE","/entries"));return t.phase==="finished"?null:s?i`
      <section class="panel">
        <button class="button primary" onClick=${()=>Xo(t.room??"",[])}>
          ${r("tournament.go",{n:s})}
        </button>
      </section>
    `:n?.status!=="entered"&&!gs(t)?null:n?.organiser&&n.status==="out"?i`
      <details class="panel">
        <summary>${r("tournament.play_too")}</summary>
        <${ac} ...${e} kind="stack" />
      </details>
    `:!n||n.status==="out"?i`
      <${ac} ...${e} kind="panel" />
    `:i`
    <section class="panel">
      <p class="centred" role="status">${Gf(t,n)}</p>
      ${n.status!=="removed"&&i`
          <${Ne} reason="round" />
          <${B}
            label=${r("tournament.withdraw")}
            warning=${r("tournament.withdraw.warning")}
            onConfirm=${a}
          />
        `}
    </section>
  `}function Gf(e,t){if(t.status==="removed")return r("tournament.error.removed");if(t.status==="waiting")return r("tournament.you.waiting");let o=oo(e,t),n=o.length?r("tournament.you.with",{names:Bt(e,o)}):r(e.entry_size>1?"tournament.you.alone":"tournament.you.in");return e.round===e.planned_rounds?r("tournament.you.done"):`${n} ${r("tournament.you.stay")}`}function ac({tournament:e,ask:t,kind:o}){let[n,s]=h(null),a=e.people.filter(({status:u})=>["entered","waiting"].includes(u)),l=a.filter(({entry:u})=>a.filter(p=>p.entry===u).length<e.entry_size).map(({person:u})=>({value:u,label:_t(e,u)})),c=l.some(({value:u})=>u===n)?n:null,m=y(async()=>{await Et(),await t("POST","/entries",{partner:c})});return i`
    <form class=${o} onSubmit=${K(m)}>
      <${ht} ...${St()} />
      ${l.length>0&&i`
          <${F}
            label=${r("tournament.partner")}
            value=${c}
            choices=${[{value:null,label:r("tournament.partner.any")},...l]}
            onChange=${s}
          />
        `}
      <button class="button ${o==="panel"?"primary":""}">
        ${r(e.round?"tournament.enter.late":"tournament.enter")}
      </button>
    </form>
  `}function Kf({id:e}){let{tournament:t,ask:o,...n}=Ql(e),s=L("projector")!==null,a=t&&!s&&hs(t)?t.room:null;if(k(()=>{a&&Pr(a)},[a]),k(()=>{if(!t)return;let c=Kt(t);(c?.organiser||c?.status==="entered"||c?.status==="waiting")&&t.phase!=="finished"?Jo(t.code,t.name):uo(t.code)},[t]),!t)return i`
      <${S} title="" kind="narrow"><${_} ...${n} /><//>
    `;let l=s?sc:L("round")?Xl:jf;return i`
    <${l} tournament=${t} ask=${o} />
  `}function jf(e){let{tournament:t}=e,{code:o,name:n,phase:s}=t,a=Kt(t)?.organiser,l=a&&s==="entry",[c,m]=h(!1),u=i`
    <${Wf} code=${o} />
  `;return i`
    <${S} title=${n} kind="narrow tournament">
      <${ws} tournament=${t} />
      ${l&&i`
          <section class="panel">
            <h2>${r("tournament.invite")}</h2>
            ${u}
          </section>
        `}
      ${a&&i`
          <${tc} ...${e} />
        `}
      <${lc} ...${e} />
      ${s==="playing"&&i`
          <${Lr} ...${e} />
        `}
      ${s!=="entry"&&i`
          <${ys} tournament=${t} />
        `}
      ${s!=="entry"&&s!=="playing"&&i`
          <${Lr} ...${e} />
        `}
      <${Yl} tournament=${t} />
      <${oc} tournament=${t} />
      ${s!=="finished"&&i`
          <${Jl} ...${e} />
        `}
      ${!l&&s!=="finished"&&i`
          <details class="panel" onToggle=${()=>m(!0)}>
            <summary>${r("tournament.invite")}</summary>
            ${c&&u}
          </details>
        `}
      ${(a||s!=="entry")&&i`
          <div class="buttons">
            <a class="button quiet" href=${w(`/t/${o}?projector`)}>
              ${r("tournament.projector")}
            </a>
            ${s!=="entry"&&i`
                <a
                  class="button quiet"
                  href=${w(`/api/v1/tournaments/${o}/results.csv`)}
                  download="tournament-${o}.csv"
                >
                  ${r("tournament.csv")}
                </a>
              `}
          </div>
        `}
    <//>
  `}function Wf({code:e}){let t=v(`/tournaments/${e}/invite`);return t.data?i`
        <${Ce} picture=${t.data} />
      `:i`
        <${_} ...${t} />
      `}var lI=()=>i`
  <${Bi}><${Rl} /><//>
`,cI=({code:e})=>i`
  <${Cl} code=${e} frameOf=${Bl} />
`;export{Ip as Admin,mm as Carry,Hp as Daily,lI as Host,Tr as Lobby,vp as MakeTournament,rf as MatchPage,hf as Profile,Sf as Quick,Ef as Ratings,Of as Recover,cI as Room,Af as Rules,Kf as TournamentPage,zf as Usher};
