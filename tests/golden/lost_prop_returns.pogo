pogo-replay 2
recording rules=2 ticks=262 finish=0 carrots=0 facing=0 marks=tuned
identity name=crates map=71409b3355d223aa tuning=ac8ec022cf2013c9 inputs=656cd699f6b27630 ode=bb85c73917633a6b
rules 2
# A prop dropped off the edge comes home.
level maps/crates.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

teleport -5,0,0
10 plant yaw=180 pitch=-30
1 grab plant
70 plant pitch=0
teleport -7.5,0,0 at 41
expect stray.x == -9 +- 0.05
1 grab plant
180 plant
expect events.prop_returned == 1
expect stray.x == -7 +- 0.01
expect always_true

entity prop:0 crate
entity prop:1 bottom
entity prop:2 top
entity prop:3 ball
entity prop:4 pill
entity prop:5 stray
event 1 plant
event 11 grab prop:5
event 42 plant
event 82 release prop:5
event 215 prop_returned prop:5
pose rider position 0:0,0,0 1:-5,0,0 41:-5,0,0 42:-7.5,0,0
pose rider standing 0:0 1:1
pose prop:0 position 0:3,0,0.5
pose prop:1 position 0:0,5,0.5
pose prop:2 position 0:0,5,1.5
pose prop:3 position 0:0,-5,5.25 10:0,-5,5.17 20:0,-5,4.96 30:0,-5,4.6 40:0,-5,4.11 50:0,-5,3.48 60:0,-5,2.71 70:0,-5,1.8
pose prop:3 position 81:0,-5,0.64 84:0,-5,0.29 85:0,-5,0.24 262:0,-5,0.25
pose prop:4 position 0:4,-5,2 10:4,-5,1.92 20:4,-5,1.71 30:4,-5,1.35 39:4,-5,0.92 46:4,-5,0.5
pose prop:5 position 0:-7,0,0.25 11:-6.99,0,0.26 14:-6.96,0,0.34 18:-6.81,0,0.57 23:-6.66,0,0.97 27:-6.58,0,1.19 33:-6.53,0,1.33
pose prop:5 position 42:-6.52,0,1.39 45:-6.61,0,1.39 48:-6.79,0,1.39 51:-7.07,0,1.39 58:-7.92,0,1.4 63:-8.39,0,1.4 67:-8.68,0,1.4
pose prop:5 position 71:-8.85,0,1.4 78:-8.96,0,1.4 88:-9.01,0,1.36 98:-9.06,0,1.19 108:-9.11,0,0.88 118:-9.16,0,0.43 129:-9.22,0,-0.23
pose prop:5 position 139:-9.27,0,-0.97 150:-9.32,0,-1.95 160:-9.37,0,-2.99 169:-9.42,0,-4.04 179:-9.47,0,-5.33 190:-9.52,0,-6.92
pose prop:5 position 200:-9.57,0,-8.51 211:-9.63,0,-10.42 214:-9.64,0,-10.97 215:-7,0,0.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.985,0,0,0.174
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose prop:5 held 0:0 10:0 11:1 81:1 82:0
check all 0 YlTo!/JNgEC-SRGhBENPLoV$aMu%;TJqnNPrbsNGdg;hPNve./MsU*f.!q-a-LDBt@ucYLIPmC&QkEumE.MGwxZMX;amiK?Y;+wH!mLCduceWqN.tONy*u@d
check all 40 i;YRgPYz!Tx*FmBNS-ULwAtbYqwdIpKP-mXtp$AeM!Plvuz*p;!zBsJWr+EMKRZ+MmIQyT-d?UoueuImJ-UMZlGOk$tz&evjVWZufiH+bugrudTiwnPSlzSG
check all 80 yyYwLrZ+rMlli?Lt.dECdatj*yqG.!d?I;tSXoXGa$PvSXnFmY@@nDGOWrqGKta%@OiVyo?K?ba/w!t$DOGLbBdCSn;nH!ku&cOx*uuw&dNFQ;$*rjiictpM
check all 120 .-SagO..wFnMio+X$xHy$DwK$PL.UWjKSNl.qE!JAtqS+GJb@ZpQm;mpgogroiwGNQ%BZKgpgf?r%OqOfg$nQRnLK?QA%oqu!-W@J-c/vWGQC@o.bXRqBpXE
check all 160 $ezB/xQnxQgXVvalH%Scwrf$TiQlnKuHK!.U;eYUoaYvcZWUr+AwYxmY;P!bUv*vgqOoORNXwmkGqE@Y+nKOJq%p.vYCLDXrjA@SIewaG/hN@ETk+iO+POGJ
check all 200 WGOm@R?F$Jk/IRg&Px?qijRN!hO?gpWkl.xuqgb*oSQXFgMFIwbCCm&Ki@EZf$uryP/LjnBE-aNjjsxEPrX$jetlGk$uhKlZLQSowCC&%dLUXLIAlx*dQ/eM
check all 240 cE+MxUGlzNNMnxnp%xIE%l-VDVA.gdFvnXzwCty-SZH+?.rA!lYAfr!C@Nt;/GKKkfrpw
check input 0 qwb8CU69bU
check rider 0 md40k
check timing 0 b/40I
check grabber 0 A10G?69A
check race 0 CF40H
check prop:0 0 vU-s@Gg?$wE
check prop:1 0 Xwu-BGnH$xtoGgO
check prop:2 0 p1SqjiCDPgGxFCh
check prop:3 0 cSGCAovPy&-D@aQ-aKDhoYA$jYt&VuSvm%E%xQmzHnmrONmWkvf-sLFcaW.htSP+YyZB+c!LDcT!-dWN$bovDWoC1qLU.GxEBgTg%UaZVG
check prop:4 0 AhOEDcp-i/tG!Win@H+tnp/h-srJ-/L1Ufb&Bu.lN%pVHPzjrf.WO.hUi%
check prop:5 0 RoT1?ejaWAFfF*sEGFyPZbclr+CwZYe!RE.d/l.rVS;feKf$LObVrvMj-%pgpcPIrN+cpCzLtBk.;ybL+YdBGE?.&DcNVH?/OEyfRNEZl+HEbB@cvuHib+rc
check prop:5 120 vtFxOH/XGiQXbgDbR?PF/O1hESmJaXapj+MIK.mEBfZL@CG&/HkOnh%&pApbWFmLjNbg/iuZQiJipvnzi$tst?UIdDoGLD!vf&eyvLEe%H
end a1c08eec40fedd8f
